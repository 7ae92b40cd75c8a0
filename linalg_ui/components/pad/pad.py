"""The pad, from Python's side: what a drawing is given and what the hand may change."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from typing import Any

from linalg_core import limits
from linalg_core.cloud import Cloud, spell
from linalg_core.eigen import Eigen
from linalg_core.matrix import Matrix, matrix_from_cells
from linalg_core.numerics.arrays import Floats
from linalg_core.numerics.motion import Move, factor_moves
from linalg_ui.components.bridge import Shared, mount
from linalg_ui.shell.links import Field, choice_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t, words_under
from linalg_ui.writing.factors import LETTER, factor_names
from linalg_ui.writing.notation import eigenvalue_places, number

_overlay: ContextVar[Mapping[str, Any]] = ContextVar("overlay")
# How many moves of a factorisation have been played.
STAGE = replace(choice_field("stage", ("end", *"01234")), passing=True, public=True)


@contextmanager
def overlaid(lines: Mapping[str, Any]) -> Iterator[None]:
    """Any pad inside also draws the lines of a `guess`, or of a `crowd` round by round."""
    before = _overlay.set(lines)
    try:
        yield
    finally:
        _overlay.reset(before)


def guessed_lines() -> Any:
    return _overlay.get({}).get("guess", [])


def factors_pad(
    state: PageState, matrix: Field[Matrix], factors: Sequence[Floats], *, symmetric: bool = False
) -> None:
    """`factors` are U, Σ, Vᵀ or Q, Λ, Qᵀ."""
    left, diagonal, right = factors
    names, symbol, inputs, outputs = factor_names(symmetric)
    pad(
        "components/pad/factors.js",
        state,
        shared_columns(state, matrix) | {"stage": plain(state, STAGE)},
        factors=names,
        letter=LETTER.tolist(),
        moves=moves_as_json(factor_moves(dict(zip(names, (right, diagonal, left), strict=True)))),
        axes=[{"direction": right[i].tolist(), "value": diagonal[i, i]} for i in range(2)],
        before=[inputs + index for index in "₁₂"],
        after=[symbol + index + outputs + index for index in "₁₂"],
        symbol=symbol,
        symmetric=symmetric,
        waits=state.sight.waits_for_clicker,
    )


def cloud_pad(
    drawing: str,
    state: PageState,
    points: Field[Cloud],
    line: Field[Cloud] | None = None,
    **given: Any,
) -> None:
    """`line` holds two points of a line that the visitor places."""

    def store(drawn: list[list[float]]) -> None:
        state[points] = state[points].moved_to(drawn)

    shared = {"points": Shared(state[points].coordinates, store)}
    if line is not None:

        def store_line(ends: list[list[float]]) -> None:
            state[line] = line.read(state[line].moved_to(ends).text)

        shared["line"] = Shared(state[line].coordinates, store_line)
    pad(drawing, state, shared, limit=limits.CLOUD_POINTS, **given)


def guess_pad(state: PageState, sketch: Field[Cloud], shown: Cloud, **given: Any) -> None:
    def store(ends: list[list[float]]) -> None:
        state[sketch] = shown.moved_to(ends)

    pad(
        "components/pad/guess.js",
        state,
        {"sketch": Shared(shown.coordinates, store)},
        "predict.pad_alt",
        **given,
    )


def scenery_pad(state: PageState, pivot: Floats | None, **scenery: Any) -> None:
    """What a guess is made on, with nothing to move."""
    centre = None if pivot is None else pivot.tolist()
    alt = "predict.map_alt" if "columns" in scenery else "predict.pad_alt"
    pad("components/pad/guess.js", state, {}, alt, handles=0, pivot=centre, **scenery)


def plain(state: PageState, field: Field[Any]) -> Shared:
    """A field that the browser holds as it is, checked as a link's would be."""
    return Shared(state[field], lambda value: state.__setitem__(field, field.read(str(value))))


def pad(
    drawing: str, state: PageState, shared: Mapping[str, Shared], alt: str = "", **given: Any
) -> None:
    """`alt` names the picture's description, if that is not the page's own `pad_alt`."""
    # A topic's drawing brings its words to whichever page shows it.
    stem = drawing.split("/")[1] if drawing.startswith("topics/") else state.page
    words = words_under("pad") | words_under(f"{stem}.pad")
    words["picture"] = t(alt or f"{stem}.pad_alt")
    given = {"guess": [], "crowd": [], **_overlay.get({}), **given}
    mount(drawing, state, shared, given=given, words=words)


def shared_vector(state: PageState, field: Field[Matrix]) -> Shared:
    def store(point: list[float]) -> None:
        state[field] = matrix_from_cells([[spell(value) for value in point]])

    return Shared(state[field].floats[0].tolist(), store)


def shared_columns(state: PageState, field: Field[Matrix]) -> dict[str, Shared]:
    def column(index: int) -> Shared:
        def store(point: list[float]) -> None:
            matrix = state[field]
            if matrix.shape == (2, 2):  # it may have been resized during the drag
                cells = [list(row) for row in matrix.cells]
                for row, value in enumerate(point):
                    if value != matrix.floats[row, index]:  # 1/3 stays 1/3 until it moves
                        cells[row][index] = spell(value)
                state[field] = matrix_from_cells(cells)

        return Shared(state[field].floats[:, index].tolist(), store)

    return {"column1": column(0), "column2": column(1)}


def eigenlines(result: Eigen) -> list[dict[str, Any]]:
    places = eigenvalue_places(result)
    return [
        {
            "value": space.value,
            "text": number(space.value, places),
            "direction": space.basis[:, 0].tolist(),
        }
        for space in result.spaces
        if space.is_real and space.dimension == 1
    ]


def moves_as_json(moves: Sequence[Move]) -> list[dict[str, Any]]:
    return [vars(move) | {"matrix": move.matrix.tolist()} for move in moves]
