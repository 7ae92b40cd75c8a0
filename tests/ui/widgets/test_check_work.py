import pytest

from linalg_core import checking
from linalg_core.checking import Finding, Remark
from linalg_ui.shell import sitemap
from linalg_ui.shell.state import PageState
from linalg_ui.text import catalogue
from tests.ui.headless import run_link, words_of

SVD = "svd?A=3,0;4,5&U=0.316,-0.949;0.949,0.316&S=6.708,0;0,2.236"
RIGHT = [
    "eigen?A=4,1;2,3&P=-1,3;2,3&D=2,0;0,5",
    "eigen?A=0,-1;1,0&P=i,-i;1,1&D=i,-i",
    "eigen?A=1,1;0,1&impossible=1",
    "eigen?A=4,1;2,3&check=1&value=λ = 2&vector=[-0.447 0.894]",
    "eigen?A=2,1,1;1,2,1;1,1,2&check=1&value=1&vector=3|-1|-2",
    "symmetric?A=2,1;1,2&P=-1/√2,1/√2;1/√2,1/√2&D=1,3",
    f"{SVD}&V=0.707,-0.707;0.707,0.707",
    "pca?P=-0.628;-0.778&D=6.22",
    "pca?data=iris&P=0.361;-0.085;0.857;0.358&D=4.228",
    "least_squares?x=4/5,1",
    "least_squares?points=2000,1;2001,2;2002,5&degree=2&x=1,-4000,4000001",
    "least_squares?A=1,0;1,1;1,2&b=6,0,0&x=5,-3",
]
WRONG = {
    "eigen?A=4,1;2,3&P=1,1;1,-2&D=2,5": "column 1 of P belongs in column 2",
    "eigen?A=4,1;2,3&P=1,1;1,2&D=5,2": r"\left(6,\ 8\right)",
    "eigen?A=4,1;2,3&P=1;1&D=5": "P must be 2×2",
    "eigen?A=1,1;0,1&P=1,2;0,0&D=1,1": "multiplicity 2, but its eigenspace has dimension 1",
    "eigen?A=4,1;2,3&impossible=1": "A is diagonalisable",
    "eigen?A=4,1;2,3&check=1&value=2&vector=1,1": "for another eigenvalue",
    "symmetric?A=2,1;1,2&P=1,1;1,-1&D=3,1": "^2 = 2",
    "symmetric?A=1,0;0,1&P=1,0.6;0,0.8&D=1,1": r"v_{1} \cdot v_{2}",
    f"{SVD}&V=0.707,0.707;-0.707,0.707": "Vᵀ in place of V",
    f"{SVD}&V=0.707,0.707;0.707,-0.707": "signs of column 2",
    "pca?P=0.628;0.778&D=4.976": "dividing by 5",
    "least_squares?x=1,4/5": "opposite order",
    "least_squares?x=1,1": r"\left(-4,\ 0\right)",
}


@pytest.mark.parametrize("link", RIGHT)
def test_a_right_answer_in_a_link(link):
    app = run_link(link)
    assert len(app.success) == 1 and not app.warning


@pytest.mark.parametrize(("link", "reason"), WRONG.items())
def test_a_wrong_answer_in_a_link(link, reason):
    app = run_link(link)
    assert not app.success
    assert reason in app.warning[0].value and "rounding" not in app.warning[0].value


def test_half_an_answer_is_not_marked():
    app = run_link("eigen?A=4,1;2,3&P=1,?;1,?&D=5,2")
    assert not app.success and not app.warning and "Fill in every cell" in words_of(app)


def test_a_closed_fold_checks_nothing(monkeypatch):
    monkeypatch.delattr(checking, "check_diagonalization")
    assert not run_link(f"{RIGHT[0]}&check=0").success


@pytest.mark.parametrize(
    ("page", "names"),
    [("eigen", "PD"), ("symmetric", "PD"), ("svd", "USV"), ("pca", "PD"), ("least_squares", "x")],
)
def test_an_answer_is_neither_shared_nor_kept_for_another_example(page, names):
    state, answer = PageState(page, sitemap.module_of(page).FIELDS), dict.fromkeys(names, "1,?")
    state.open(answer)
    assert answer.items() <= state.parameters().items()
    assert not answer.keys() & state.shared_parameters().keys()
    state.apply(next(iter(sitemap.module_of(page).EXAMPLES.values())))
    assert not answer.keys() & state.parameters().keys()


def test_every_finding_and_remark_has_its_words():
    words = catalogue("en")
    assert {f"check.remark.{remark}" for remark in Remark} <= words.keys()
    for finding in set(Finding) - {Finding.RIGHT}:
        of_both = {f"check.svd.{finding}_{factor}" for factor in "UV"}
        assert f"check.finding.{finding}" in words or of_both <= words.keys()
