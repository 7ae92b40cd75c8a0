import numpy as np
import pytest
import sympy

from linalg_core import InputError, parse_matrix, svd
from linalg_core.steps.subspaces import subspace_steps
from linalg_core.steps.terms import Named, in_floats
from linalg_core.subspaces import four_subspaces
from linalg_ui.classroom.lectures.files import packed
from linalg_ui.classroom.lectures.model import Lecture, Scene
from tests.core.test_subspaces import seeded_rows
from tests.ui.headless import run_link, run_page, words_of
from tests.ui.topics.test_export import code_of
from tests.ui.topics.test_withheld import sent_to_the_pad
from tests.ui.writing.test_steps import assert_all_true

AWKWARD = [
    "0",
    "0,0;0,0;0,0",
    "1,0;0,1",
    "1,1;0,1",
    "1,1;1,1.00000000000000000001",
    "1e9,2e9;1e-9,2e-9",
    "1e9,0;0,1e-9",
    "1,sqrt(2);sqrt(2),2",
    "pi,2pi,0;1,2,0",
    "1,2,3;4,5,6;7,8,9",
    "1,2,3,4;2,4,6,8;1,0,1/3,0",
]


def named_in(solution):
    firsts = (formula.sides[0] for step in solution.steps for formula in step.formulas)
    return {name.symbol: name.meaning for name in firsts if isinstance(name, Named)}


def test_the_steps_are_true_and_have_the_pages_bases_and_sympys_split():
    for seed in range(120):
        rows = seeded_rows(seed, 4)
        x = [2, -1, 3, 1][: len(rows[0])]
        solution, spaces = subspace_steps(rows, x), four_subspaces(rows)
        assert_all_true(solution)
        named = named_in(solution)
        for letter, bases in (
            ("v", [spaces.row, spaces.null]),
            ("u", [spaces.column, spaces.left_null]),
        ):
            for n, vector in enumerate(np.hstack(bases).T, 1):
                np.testing.assert_allclose(in_floats(named[f"{letter}_{n}"]), vector, atol=1e-9)
        a = sympy.Matrix(rows)
        row_part = [sympy.Rational(str(entry)) for entry in named.get("x_r", x)]
        assert row_part == list(a.pinv() @ a @ sympy.Matrix(x))
        assert float(named.get(r"\kappa", np.inf)) == pytest.approx(svd(rows).condition)


@pytest.mark.parametrize("text", AWKWARD)
@pytest.mark.parametrize("x", ["1,3,-1,0.5", "pi,sqrt(3),0,0", "0,0,0,0"])
def test_the_steps_are_true_on_awkward_input(text, x):
    a = parse_matrix(text)
    assert_all_true(subspace_steps(a, ",".join(x.split(",")[: a.shape[1]])))


def test_the_steps_name_their_limit():
    with pytest.raises(InputError, match="4×4"):
        subspace_steps(np.eye(5), [1, 3])


@pytest.mark.parametrize("text", [*AWKWARD, ";".join(["1,2,3,4,5,6,7,8"] * 8)])
def test_the_code_finds_the_pages_subspaces(text):
    names, spaces = {}, four_subspaces(parse_matrix(text))
    exec(code_of(run_page("svd", A=text, view="subspaces", code="1")), names)
    for name, basis in vars(spaces).items():
        found = names[f"{name}_space"]
        np.testing.assert_allclose(found @ found.T, basis @ basis.T, atol=1e-9)


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("A=3,0;4,5", r"**Condition number**: $\sigma_1 / \sigma_{2} = 3$"),
        ("A=2,1;4,2", "**condition number** is infinite"),
        ("A=3,4;6,8", "**Null space**], dimension 1  \nv₂ = (−0.8, 0.6)"),
        ("A=1,2,3,4,5,6", "dimension 5  \nv₂, …, v₆"),
        ("A=2,1;4,2&predict=1&guess=1&revealed=1", "**Right.**"),
        ("A=3,0;4,5&predict=1&guess=0&revealed=1", "**Right.**"),
    ],
)
def test_what_the_view_says(link, words):
    assert words in words_of(run_link(f"svd?view=subspaces&{link}")).replace("\xa0", " ")


def scene(link):
    scenes = packed(Lecture(scenes=(Scene(link, "How large is the null space?", "A line."),)))
    return run_link(f"{link}&lecture=shared&scenes={scenes}&projector=1")


def test_a_scene_shows_the_subspaces_only_at_reveal():
    app = scene("svd?A=2,1;4,2&view=subspaces")
    assert sent_to_the_pad(app)["given"]["spaces"] is None
    assert "dimension" not in words_of(app)
    next(button for button in app.button if button.key.startswith("next-")).click().run()
    assert sent_to_the_pad(app)["given"]["spaces"]["rails"] == [[[2, 1]], [[1, -2]]]


@pytest.mark.parametrize("text", ["3", "3,0;4,5", "1,1,0;0,1,1", "1,2,3,4;0,1,0,1"])
def test_the_first_view_has_one_spectrum_at_every_size(text):
    charts = run_page("svd", A=text).get("plotly_chart")
    assert sum('"Singular value"' in chart.proto.spec for chart in charts) == 1


def test_rank_k_is_offered_only_where_it_changes_what_is_shown():
    assert run_link("svd").slider
    assert not run_link("svd?predict=1").slider
    assert not scene("svd?A=3,0;4,5").slider
    assert scene("svd?A=1,2,3,4;0,1,0,1").slider
