"""The pad's scenes, from Python's side: what each is given and what the hand may change."""

from collections.abc import Mapping, Sequence
from typing import Any

from linalg_core import limits
from linalg_core.arrays import Floats
from linalg_core.cloud import Cloud, spell
from linalg_core.eigen import Eigen
from linalg_core.matrix import Matrix, matrix_from_cells
from linalg_core.motion import Move, drawing_scale, eigen_moves, factor_moves
from linalg_core.power_method import PowerRun
from linalg_ui.components.bridge import Shared, mount
from linalg_ui.links import Field
from linalg_ui.notation import number, places_to_tell_apart
from linalg_ui.state import PageState
from linalg_ui.text import t, words_under

# Where a page's state holds the lines of a committed guess, which every scene then draws.
GUESS_LINES = "guess-lines"


def eigen_pad(
    state: PageState, result: Eigen, *, matrix: Field[Matrix], x: Field[Matrix], drag: Field[str]
) -> None:
    scale, first = drawing_scale(result.matrix.floats), result.spaces[0]
    _pad(
        "eigen",
        state,
        {"x": _vector(state, x), "drag": plain(state, drag), **_columns(state, matrix)},
        lines=_eigenlines(result),
        uniform=number(first.value) if first.dimension == 2 else None,
        moves=_moves(eigen_moves(result, scale)),
        scale=scale,
    )


def power_pad(state: PageState, run: PowerRun, *, start: Field[Matrix], step: Field[int]) -> None:
    _pad(
        "power_method",
        state,
        {"start": _vector(state, start), "step": plain(state, step)},
        matrix=run.spectrum.matrix.floats.tolist(),
        iterates=run.iterates.tolist(),
        lines=_eigenlines(run.spectrum),
    )


def iterates_pad(state: PageState, run: PowerRun, *, step: Field[int]) -> None:
    _pad(
        "iterates",
        state,
        {"step": plain(state, step)},
        alt="power_method.bars_alt",
        iterates=run.iterates.tolist(),
        estimates=[number(value, 4) for value in run.estimates],
    )


def factors_pad(
    state: PageState, matrix: Field[Matrix], factors: Sequence[Floats], *, symmetric: bool = False
) -> None:
    """`factors` are U, Σ, Vᵀ or Q, Λ, Qᵀ."""
    left, diagonal, right = factors
    scale = drawing_scale(diagonal)
    names, symbol, inputs, outputs = (
        (("Qᵀ", "Λ", "Q"), "λ", "q", "q") if symmetric else (("Vᵀ", "Σ", "U"), "σ", "v", "u")
    )
    _pad(
        "factors",
        state,
        _columns(state, matrix),
        moves=_moves(factor_moves(dict(zip(names, (right, diagonal / scale, left), strict=True)))),
        axes=[{"direction": right[i].tolist(), "value": diagonal[i, i]} for i in range(2)],
        before=[inputs + index for index in "₁₂"],
        after=[symbol + index + outputs + index for index in "₁₂"],
        symbol=symbol,
        symmetric=symmetric,
        scale=scale,
    )


def cloud_pad(
    scene: str,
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
    _pad(scene, state, shared, limit=limits.CLOUD_POINTS, **given)


def guess_pad(state: PageState, sketch: Field[Cloud], shown: Cloud, **given: Any) -> None:
    def store(ends: list[list[float]]) -> None:
        state[sketch] = shown.moved_to(ends)

    _pad("guess", state, {"sketch": Shared(shown.coordinates, store)}, "predict.pad_alt", **given)


def plain(state: PageState, field: Field[Any]) -> Shared:
    """A field that the browser holds as it is, checked as a link's would be."""
    return Shared(state[field], lambda value: state.__setitem__(field, field.read(str(value))))


def _pad(
    scene: str, state: PageState, shared: Mapping[str, Shared], alt: str = "", **given: Any
) -> None:
    """`alt` names the picture's description, if that is not the page's own `pad_alt`."""
    words = words_under("pad") | {"picture": t(alt or f"{state.page}.pad_alt")}
    given["guess"] = state.scratch.get(GUESS_LINES, [])
    mount(f"scenes/{scene}.js", state, shared, given=given, words=words)


def _vector(state: PageState, field: Field[Matrix]) -> Shared:
    def store(point: list[float]) -> None:
        state[field] = matrix_from_cells([[spell(value) for value in point]])

    return Shared(state[field].floats[0].tolist(), store)


def _columns(state: PageState, field: Field[Matrix]) -> dict[str, Shared]:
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


def _eigenlines(result: Eigen) -> list[dict[str, Any]]:
    places = places_to_tell_apart([space.value for space in result.spaces])
    lines = []
    for space in result.spaces:
        if space.is_real and space.dimension == 1:
            whole = [entry for vector in space.exact_vectors for entry in vector]
            is_tidy = whole and all(entry.is_rational and entry.digits < 6 for entry in whole)
            lines.append(
                {
                    "value": space.value,
                    "text": number(space.value, places),
                    "direction": space.basis[:, 0].tolist(),
                    "tidy": [float(entry) for entry in whole] if is_tidy else None,
                }
            )
    return lines


def _moves(moves: Sequence[Move]) -> list[dict[str, Any]]:
    return [vars(move) | {"matrix": move.matrix.tolist()} for move in moves]
