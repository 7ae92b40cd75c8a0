"""The view of the four subspaces, in which x is split between the row space and the null space."""

from dataclasses import replace

import streamlit as st

from linalg_core.exact import elimination
from linalg_core.matrix import Matrix
from linalg_core.numerics.arrays import Floats
from linalg_core.steps.terms import Named
from linalg_core.subspaces import Subspaces
from linalg_core.svd import SVD
from linalg_ui.components.pad.pad import pad, shared_vector
from linalg_ui.figures.base import axis, figure
from linalg_ui.figures.palette import PAPER, Colour
from linalg_ui.shell.links import vector_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.svd.views import condition_line
from linalg_ui.widgets.layout import chart, notice
from linalg_ui.widgets.readouts import named_matrix
from linalg_ui.writing.latex import latex_of
from linalg_ui.writing.notation import point, subscript

X = replace(vector_field("x", "1,3,-1"), subject=False)
LARGEST_DRAWN = 3
_LONGEST_LISTED = 4
_MOST_RAIL_DIGITS = 4


def picture(state: PageState, matrix: Matrix, result: SVD, spaces: Subspaces) -> None:
    """While the answer is kept back, the pad has only A, and shows x and Ax."""
    if max(matrix.shape) > LARGEST_DRAWN:
        if not state.sight.is_secret:
            _dimension_bars(spaces)
        return
    known = {
        "input": [spaces.row.T.tolist(), spaces.null.T.tolist()],
        "output": [spaces.column.T.tolist(), spaces.left_null.T.tolist()],
        "rails": _rails(matrix, spaces),
        "stretch": result.s[0],
    }
    pad(
        "topics/svd/subspaces.js",
        state,
        {"x": shared_vector(state, X)},
        "svd.subspaces.alt",
        matrix=matrix.floats.tolist(),
        spaces=None if state.sight.is_secret else known,
    )


def answer(result: SVD, spaces: Subspaces) -> None:
    case = "zero" if not result.rank else "split" if spaces.null.size else "one_to_one"
    notice(t(f"svd.subspaces.{case}", rank=result.rank))
    lines = []
    for name, letter, first, basis in _each(spaces):
        size, dimension = basis.shape
        vectors = [letter + subscript(n) for n in range(first, first + dimension)]
        if size <= _LONGEST_LISTED:
            pairs = zip(vectors, basis.T, strict=True)
            vectors = [f"{symbol} = {point(v)}".replace(" ", "\xa0") for symbol, v in pairs]
        elif dimension > 3:
            vectors[1:-1] = ["…"]
        title = _colour(name).text(f"**{t(f'svd.pad.{name}_space')}**")
        heading = t("svd.pad.dimension", name=title, dimension=dimension)
        lines.append(f"{heading}  \n{', '.join(vectors) or t('svd.subspaces.only_zero')}")
    st.markdown("  \n".join([*lines, condition_line(result)]))


def long_bases(spaces: Subspaces) -> None:
    """Those that the answer only names."""
    with st.container(horizontal=True, gap="large"):
        for name, letter, first, basis in _each(spaces):
            if basis.size and len(basis) > _LONGEST_LISTED:
                named_matrix(_symbol(letter, first, basis), t(f"svd.pad.{name}_space"), basis)


def latex(spaces: Subspaces) -> str:
    bases = [(letter, first, basis) for _, letter, first, basis in _each(spaces) if basis.size]
    return latex_of([Named(_symbol(*each), each[-1]) for each in bases])


def _each(spaces: Subspaces) -> list[tuple[str, str, int, Floats]]:
    """Its name, the letter and the number of its first vector, and its basis."""
    beyond = spaces.row.shape[1] + 1
    return [
        ("row", "v", 1, spaces.row),
        ("null", "v", beyond, spaces.null),
        ("column", "u", 1, spaces.column),
        ("left_null", "u", beyond, spaces.left_null),
    ]


def _symbol(letter: str, first: int, basis: Floats) -> str:
    vectors = [f"{letter}_{{{n}}}" for n in range(first, first + basis.shape[1])]
    if len(vectors) > 3:
        vectors[1:-1] = [r"\cdots"]
    return vectors[0] if len(vectors) == 1 else "[" + r"\ ".join(vectors) + "]"


def _colour(name: str) -> Colour:
    return Colour.VIOLET if "null" in name else Colour.GREEN


def _rails(matrix: Matrix, spaces: Subspaces) -> list[list[list[float]]]:
    """Orthogonal bases of the row and null spaces, in whole numbers where there are short ones.

    The hand moves x by round multiples of them, so that it stays exactly in a subspace.
    """
    if matrix.exact is not None:
        reduced, pivots = elimination.reduce_rows(matrix.exact)
        bases = reduced[: len(pivots)], elimination.null_space(matrix.exact)
        whole = [elimination.gram_schmidt(basis) for basis in bases]
        if all(entry.digits <= _MOST_RAIL_DIGITS for basis in whole for v in basis for entry in v):
            return [[v.astype(float).tolist() for v in basis] for basis in whole]
    return [spaces.row.T.tolist(), spaces.null.T.tolist()]


def _dimension_bars(spaces: Subspaces) -> None:
    sides = {"v": t("svd.pad.input"), "u": t("svd.pad.output")}
    bars = [
        {
            "type": "bar",
            "x": [sides[letter]],
            "y": [basis.shape[1]],
            "text": [f"{t(f'svd.pad.{name}_space')}: {basis.shape[1]}"],
            "textposition": "inside",
            "insidetextanchor": "middle",
            "textfont": {"color": PAPER},
            "hoverinfo": "text",
            "showlegend": False,
            "marker": {"color": _colour(name).chart},
        }
        for name, letter, _, basis in _each(spaces)
        if basis.size
    ]
    steps = {"dtick": 1} if max(len(spaces.row), len(spaces.column)) <= 12 else {}
    heights = axis(t("svd.subspaces.dimension"), **steps)
    chart(figure(bars, barmode="stack", xaxis=axis(), yaxis=heights), t("svd.subspaces.bars_alt"))
