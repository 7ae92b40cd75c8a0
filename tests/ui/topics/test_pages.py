import re

import pytest

from linalg_ui.shell import sitemap
from linalg_ui.text import t
from tests.ui.headless import run_link, run_page, words_of

PRESETS = [
    pytest.param(stem, parameters, id=f"{stem}-{name}")
    for stem in sitemap.ICONS
    for name, parameters in getattr(sitemap.module_of(stem), "EXAMPLES", {}).items()
]
HARD_MATRICES = [
    "0",
    "0,0;0,0",
    "-1,0;0,-1",
    "1e150,1;1,1e-150",
    "1e-150,2e-150;3e-150,1e-150",
    "pi,1;0,pi",
    "0,0,0;0,0,0;0,0,0",
    "0,1,0;0,0,1;0,0,0",
    "1,2,3;4,5,6;7,8,10",
    "√2,√3,1;√5,√7,2;1,1,√11",
    "0,-1,1,0;1,0,0,1;0,0,0,-1;0,0,1,0",
    ";".join(",".join(f"{(r * c + r) % 7 - 3}e140" for c in range(12)) for r in range(12)),
]


@pytest.mark.parametrize(("stem", "parameters"), PRESETS)
def test_every_example_opens_and_is_recognised(stem, parameters):
    known = {field.name for field in sitemap.module_of(stem).FIELDS}
    folds = dict.fromkeys(known & {"theory", "steps", "code", "trace", "degrees"}, "1")
    app = run_page(stem, **parameters, **folds, lang="ko")
    assert not app.warning
    assert app.selectbox[0].value is not None
    (picture,) = [block for block in app.main if getattr(block, "key", None) == "picture"]
    assert picture.get("plotly_chart") or picture.get("bidi_component")


@pytest.mark.parametrize("stem", ["eigen", "symmetric", "power_method", "svd", "least_squares"])
@pytest.mark.parametrize("matrix", HARD_MATRICES, ids=lambda text: text[:24])
def test_hard_matrices_get_an_answer(stem, matrix):
    words = words_of(run_page(stem, A=matrix, steps="1", trace="1"))
    assert not re.search(r"\bnan\b|-0\.000\b|\de-\d|\dj\b", words)


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("eigen?A=2,1;1,2&trace=1", [r"\lambda_1 = 3", "3 + 1 = 4", r"3 \cdot 1 = 3", "symmetric"]),
        ("eigen?A=1,1;0,1", ["Algebraic multiplicity 2, geometric multiplicity 1"]),
        ("eigen?A=pi,1;1,2", ["computed numerically"]),
        ("svd?A=6,-12/5,0;8,9/5,0;0,0,1", ["90.9%", r"\approx 3.162"]),
        ("svd?A=1,2;2,1&full=1", ["one of U and V includes a reflection"]),
        ("svd?A=2,2;-1/2,1/2;-2,-2&tab=approximation", [r"2 & 2 \\ 0 & 0 \\ -2 & -2"]),
        ("svd?A=1,2,3&tab=layers", ["This shows 1 of 1"]),
        ("svd?A=0,0&tab=energy", ["rank 0"]),
        ("ratings", ["99.6%", "16 numbers, and the table has 12"]),
        ("ratings?R=0", ["rank 0"]),
        ("ratings?R=5,?,1;4,5,1;1,1,5;1,2,4", ["recommend **Film 2**", "A blank is not a zero"]),
        ("ratings?R=5,5,1;4,5,1;1,1,5;5,?,?&viewers=,,,*Kim*", [r"predict from: \*Kim\*"]),
        ("ratings?R=?,3", ["Too few ratings"]),
        ("svd?A=4,1;2,3", ["eigenvalues, which are 5, 2"]),
        ("symmetric?g=3,0", ["origin is no minimum", "(−1, 0.5)"]),
        ("symmetric?A=1,1;1,1&g=1,0", ["nowhere zero"]),
        ("power_method?A=0.9,10;0,0.9&x0=0,1&raw=1", ["tends to zero", "38.7 times"]),
        ("power_method?A=1e150,0;0,1&raw=1", ["grows without bound"]),
        ("power_method?A=0,1;0,0&raw=1", ["exactly zero"]),
        ("power_method?A=1,0,0;0,-1,0;0,0,3&x0=1,1,0&table=1", ["does not converge"]),
        ("least_squares?compare=1&accuracy=1", ["y = 0.8x + 1", "slope 0.883", "about $2.24$"]),
        ("least_squares?points=", ["No points yet"]),
        ("least_squares?points=1,2;1,5&compare=1&steps=1", ["2 different x", "**vertical**"]),
        ("least_squares?points=0,1;1,0;2,3&degree=2", ["as many coefficients as points"]),
        ("least_squares?A=1,2;1,2;2,4&b=3,0,1&accuracy=1", ["one of many", "no inverse"]),
        ("least_squares?A=0;0;0&b=0,0,0", ["lies in the column space"]),
        ("applications?lang=ko", ["D2", "같은 단어가 없는데도"]),
        ("applications?q=zebra", ["LSA knows no others"]),
        ("pca?points=2,6;3,5.5;4,4;5,3.5;6,2&uncentred=1", ["Without centring"]),
        ("image?picture=tartan&noise=20&code=1", ["Rank 2 comes closest"]),
        ("home?glossary=1", ["| singular value decomposition | 특잇값 분해 |"]),
        ("pca", ["98.7%", r"2.5 & 3 \\ 3 & 3.8", "0.628", "6.220"]),
        ("pca?points=1,1;-1,-1;2,1;-2,-1;3,2;-3,-2&tab=scores", ["6.3006, 0.5498"]),
        ("pca?points=2,1;2,-1;-2,1;-2,-1;0,0&tab=sklearn", ["80%"]),
        ("pca?points=", ["No points yet"]),
        ("pca?points=1,2", ["One point"]),
        ("pca?points=1,2;1,2&standardize=1", ["All the points are the same"]),
        ("pca?points=1,2;1,5&standardize=1&tab=sklearn", ["on one line"]),
        ("pca?points=1,0;0,1;-1,0;0,-1", ["same in every direction"]),
        ("pca?data=wine&view=biplot", ["proline", "Try standardising"]),
        ("pca?data=iris&view=3d&tab=total", ["97.8%"]),
        ("pca?data=digits&k=20&standardize=1", ["k = 20"]),
        ("image?picture=flag&grey=1", ["has rank 2"]),
    ],
)
def test_what_a_page_says(link, expected):
    words = words_of(run_link(link))
    assert [text for text in expected if text not in words] == []


@pytest.mark.parametrize(
    "outcome", ["converged", "missed_dominant", "no_dominant", "slow", "vanished"]
)
def test_each_verdict_has_its_preset(outcome):

    app = run_page("power_method", **sitemap.module_of("power_method").EXAMPLES[outcome])
    assert t(f"power_method.outcome.{outcome}") in words_of(app)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("eigen?A=1,2,3;4,5,6", "square matrix"),
        ("eigen?lang=fr", "en\\, ko"),
        ("eigen?a=1", "no such setting"),
        ("power_method?x0=0,0", "zero vector"),
        ("power_method?x0=1,2,3", "needs 2 entries"),
        ("svd?k=0", "from 1 to 1000"),
        ("image?k=-1", "whole number"),
        ("pca?points=1,2,3", "two coordinates"),
    ],
)
def test_a_broken_link_says_what_is_wrong(link, cause):
    assert cause in run_link(link).warning[0].value


def test_trace_and_determinant_are_called_a_check_only_when_worked_out():
    assert t("eigen.check") in words_of(run_page("eigen", A="2,1;1,2", trace="1"))
    large = words_of(run_page("eigen", A="1,1,0,0;0,2,0,0;0,0,3,0;0,0,0,4", trace="1"))
    assert t("eigen.check") not in large
    assert r"\sum \lambda_i = \operatorname{tr} A = 10" in large
    assert r"\prod \lambda_i = \det A = 24" in large


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("svd?A=3,0;4,5", r"\sigma_1 = 3\sqrt{5} \approx 6.708"),
        ("pca?points=1,1;2,3;3,2;4,5", r"\frac{35}{12}"),
        ("least_squares?A=1,0;1,1;1,2&b=1,2,2", r"\frac{7}{6}"),
        ("least_squares?points=1,1;2,2;3,2", r"y = \frac{1}{2} x + \frac{2}{3}"),
    ],
)
def test_a_short_exact_value_stands_beside_its_decimal(link, said):
    assert said in words_of(run_link(link))


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("eigen?A=1,2;3,4", None),
        ("eigen?A=1,2;3,4&steps=1", "subtract"),
        ("eigen?A=1,2,0,0;3,4,0,0;0,0,1,0;0,0,0,2", "subtract"),
        ("symmetric?A=1,2,0,0;2,4,0,0;0,0,1,0;0,0,0,2", "spectral theorem"),
        ("svd?A=1,0;0,1;1,1;2,0", "singular values"),
        ("least_squares?A=1,0;1,1;1,2;1,3&b=1,2,2,5", "normal equations"),
        ("eigen?A=1,0,0,0,0;0,2,0,0,0;0,0,3,0,0;0,0,0,4,0;0,0,0,0,5", ""),
    ],
)
def test_the_algebra_takes_the_stage_when_asked_for_or_where_no_picture_helps(link, said):
    app = run_link(link)
    boxes = [block for block in app.main if getattr(block, "key", None) == "algebra"]
    assert [said in words_of(box) for box in boxes] == ([] if said is None else [True])
    assert "beat" not in words_of(app)
