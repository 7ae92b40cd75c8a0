import pytest

from tests.ui.headless import run_link, words_of


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("view=parts", "|λ₂/λ₁| = 0.333"),
        ("view=parts&A=1,1;0,1", "do not span the plane"),
        ("view=parts&A=0,-1;1,0", "are complex"),
        ("view=parts&A=0,0;0,0", "nothing to split"),
        ("view=parts&A=1,0;0,-1&x0=2,1", "neither component fades"),
        ("view=parts&A=1,2;2,4", "makes the second component zero"),
        ("view=parts&A=1e150,1;0,1e-150&x0=1e150,1e-150", "v_1"),
        ("view=parts&A=1,1;1,0&x0=2,-1-sqrt(5)&steps=1&code=1", "c₁ = 0"),
        ("view=parts&A=1,1e150;0,1.00000000001&x0=0,1e150", "too large to compute"),
        ("raw=1&A=0.5,0;0,0.2", "is an attractor"),
        ("A=0.9,0.5;0.1,0.5", r"\frac{5}{6}"),
        ("A=0.9,0.1;0.5,0.5", "that of Aᵀ"),
        ("A=0.33,0.5;0.66,0.5", "sums to 0.99,"),
        ("view=chain&A=0,1;1,0&code=1", "every 2 steps"),
        ("view=chain&A=0.1,0.1,0.8;0.8,0.1,0.1;0.1,0.8,0.1&x0=1,0,0", "State 3"),
        ("view=chain&A=1,0;0,1&x0=1,-1", "{1}, {2}"),
        ("view=chain&x0=" + "1," * 9 + "1&A=" + ";".join([",".join(["0.1"] * 10)] * 10), "same"),
    ],
)
def test_what_each_view_says(query, words):
    assert words in words_of(run_link(f"power_method?{query}"))


@pytest.mark.parametrize(
    ("query", "steady"),
    [
        ("A=0.9,0.1;0.5,0.5", [5 / 6, 1 / 6]),
        ("A=0,1,0;1,0,0;0,0,1&x0=1,0,1", [0.25, 0.25, 0.5]),
        ("A=0,0;3,0&damping=1/2", [2 / 5, 3 / 5]),
    ],
)
def test_the_code_of_a_chain_finds_its_steady_state(query, steady):
    app, names = run_link(f"power_method?view=chain&code=1&{query}"), {}
    exec(next(code.value for code in app.code if code.language == "python"), names)
    assert names["steady"] == pytest.approx(steady)
