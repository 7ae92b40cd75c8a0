import pytest

from linalg_ui.shell import sitemap
from tests.ui.headless import run_link, words_of

ROUNDED = "A=0.33,0.5;0.66,0.5"
OLD_PAGERANK = (
    "power_method?A=0.05,0.05,0.85,0.05;0.45,0.05,0.05,0.05;0.45,0.85,0.05,0.85;"
    "0.05,0.05,0.05,0.05&x0=0,0,0,1&view=chain"
)


def parameters(app):
    visit = app.session_state["visit"]
    return visit.pages[visit.current].parameters()


def buttons(app, name):
    return [button for button in app.button if button.key.startswith(name)]


@pytest.mark.parametrize(
    "page",
    [
        *(f"eigen?view={view}" for view in ("lines", "hunt", "equation", "powers")),
        *(f"power_method?view={view}" for view in ("iterates", "parts", "growth", "chain")),
    ],
)
def test_every_view_offers_to_rescale_rounded_probabilities(page):
    app = run_link(f"{page}&{ROUNDED}")
    assert "Column 1 sums to 0.99, not 1." in words_of(app)
    buttons(app, "rescale")[0].click().run()
    assert parameters(app)["A"] == "1/3,0.5;2/3,0.5"
    assert not buttons(app, "rescale")
    assert not app.info


@pytest.mark.parametrize(
    ("matrix", "words"),
    [
        ("90,10;50,50", "Each row sums to 100"),
        ("50,33;50,66", "Column 2 sums to 99, not 100."),
        ("0.333333,0.5;0.666666,0.5", "sums to 0.999999, not 1."),
    ],
)
def test_the_offer_names_the_sum(matrix, words):
    assert words in words_of(run_link(f"eigen?A={matrix}"))


@pytest.mark.parametrize(
    "link",
    [
        "eigen?predict=1",
        "power_method?view=growth&predict=1",
        "eigen?lecture=eigenvalues&scene=12&view=powers",
    ],
)
def test_the_offer_waits_while_an_answer_is_kept_back(link):
    app = run_link(f"{link}&{ROUNDED}")
    assert not buttons(app, "rescale")
    assert "0.99" not in words_of(app)


@pytest.mark.parametrize(
    ("query", "fault"),
    [
        ("A=0.9,0.5;0.1,0.7", "Column 2 sums to 1.2, not 1."),
        ("A=0.9,0.1;0.5,0.7", "Row 2 sums to 1.2, not 1."),
        ("A=1.5,0;-0.5,1", "row 2, column 1 is negative"),
        ("A=0,-1;1,0&damping=0.85", "row 1, column 2 is negative"),
        ("A=1&x0=1", "at least two"),
    ],
)
def test_a_chain_that_does_not_apply_names_the_fault(query, fault):
    assert fault in run_link(f"power_method?view=chain&{query}").info[0].value


def test_no_example_is_found_at_fault_after_a_chain():
    app = run_link("power_method")
    for name in sitemap.module_of("power_method").EXAMPLES:
        app.selectbox[0].set_value("pagerank").run()
        app.selectbox[0].set_value(name).run()
        assert (app.selectbox[0].value, list(app.info)) == (name, [])
        assert not buttons(app, "rescale")
        assert ("damping" in parameters(app)) == (name in ("pagerank", "no_links"))


def test_an_ordinary_chain_is_not_taken_for_pagerank():
    words = words_of(run_link("power_method?A=0.1,0.8,0.8;0.45,0.1,0.1;0.45,0.1,0.1&view=chain"))
    assert "State 3" in words
    assert "Page 3" not in words


@pytest.mark.parametrize("rest", ["", "&step=0&lecture=eigenvalues&scene=13&takeaway=1"])
def test_an_old_link_to_the_example_opens_as_pagerank(rest):
    app = run_link(OLD_PAGERANK + rest)
    assert parameters(app)["damping"] == "0.8"
    assert "20% of the time" in words_of(app)
    for rank in (r"\frac{77}{212}", r"\frac{207}{1060}", r"\frac{83}{212}", r"\frac{1}{20}"):
        assert rank in words_of(app)


def test_pagerank_is_switched_on_and_set_in_the_link():
    app = run_link("power_method?A=0,1;0,0")
    app.toggle(key="pagerank-en").set_value(True).run()
    assert parameters(app)["damping"] == "0.85"
    assert "without links (1)" in words_of(app)
    app.slider[0].set_value(0.5).run()
    buttons(app, "transpose")[0].click().run()
    assert parameters(app) == {"A": "0,0;1,0", "damping": "0.5"}
    assert r"\frac{3}{5}" in words_of(app)


@pytest.mark.parametrize("damping", ["85", "-0.1", "0,85", "much"])
def test_a_damping_factor_that_is_no_probability_is_refused(damping):
    assert "**damping**" in run_link(f"power_method?damping={damping}").warning[0].value
