"""The view of Gram–Schmidt and A = QR."""

import numpy as np
import streamlit as st

from linalg_core.cloud import spell
from linalg_core.exact import elimination
from linalg_core.gram_schmidt import QR, qr
from linalg_core.least_squares import LeastSquares
from linalg_core.matrix import Matrix, matrix_from_cells
from linalg_core.numerics.arrays import Array, Floats, unit
from linalg_core.steps.gram_schmidt import LARGEST_WRITTEN
from linalg_ui.components.bridge import Shared
from linalg_ui.components.pad.pad import STAGE, pad, plain
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.least_squares.export import qr_results
from linalg_ui.topics.least_squares.views import short_solution
from linalg_ui.widgets.layout import notice
from linalg_ui.widgets.readouts import named_matrix
from linalg_ui.widgets.results import Results
from linalg_ui.writing.notation import subscript

_MOST_DRAWN = 3
_MOST_NAMED = 5
_SHORT_DIGITS = 7


def picture(state: PageState, field: Field[Matrix], kept: Results, factors: QR) -> None:
    a, is_secret = state[field], state.sight.withholds_answer
    count = min(a.shape[1], _MOST_DRAWN)
    shared = {f"column{i + 1}": _shared_column(state, field, i) for i in range(count)}
    lengths = [0.0] * count
    for row, pivot in zip(factors.R, factors.pivots, strict=True):
        if pivot < count:
            lengths[pivot] = float(row[pivot])
    pad(
        "topics/least_squares/orthogonal.js",
        state,
        shared | {"stage": plain(state, STAGE)},
        "least_squares.qr.alt",
        count=count,
        axes=kept.get("axes", lambda: _axes(a.numbers[:, :count]).tolist()),
        lengths=None if is_secret else lengths,
        waits=state.sight.waits_for_clicker,
    )


def _shared_column(state: PageState, field: Field[Matrix], index: int) -> Shared:
    def store(column: list[float]) -> None:
        a = state[field]
        if len(column) == a.shape[0] and index < a.shape[1]:  # it may have been resized since
            cells = [list(row) for row in a.cells]
            for row, value in enumerate(column):
                if value != a.floats[row, index]:
                    cells[row][index] = spell(value)
            state[field] = matrix_from_cells(cells)

    return Shared(state[field].floats[:, index].tolist(), store)


def _axes(columns: Array) -> Floats:
    """Two or three orthogonal rows whose span holds the columns.

    They are short whole vectors where possible, so that a dragged column has short entries.
    """
    rows, count = columns.shape
    if rows <= 2:
        return np.eye(2, rows)
    spare = np.eye(rows, _MOST_DRAWN, dtype=int).astype(columns.dtype)
    axes = []
    for v in qr(np.hstack([columns, spare])).orthogonal[: max(count, 2)]:
        if v.dtype == object:
            v = v / elimination.content(v)
            is_short = all(entry.digits <= _SHORT_DIGITS for entry in v)
            axes.append(v.astype(float) if is_short else elimination.to_direction(v))
        else:
            axes.append(unit(v))
    return np.array(axes)


def answer(a: Matrix, b: Matrix, factors: QR, fit: LeastSquares) -> None:
    rows, columns = a.shape
    spare = [f"a{subscript(i + 1)}" for i in range(columns) if i not in factors.pivots]
    if not factors.pivots:
        case = "zero"
    elif spare:
        case = "dependent"
    else:
        case = "independent" if columns > 1 else "one_column"
    names = ", ".join(spare[:_MOST_NAMED]) + ", …" * (len(spare) > _MOST_NAMED)
    notice(t(f"least_squares.qr.{case}", names=names, rank=len(factors.pivots)))
    is_small = max(rows, columns) <= LARGEST_WRITTEN
    exact = short_solution(a, b) if is_small else None
    with st.container(horizontal=is_small, vertical_alignment="center"):
        for part in qr_results(a, b, factors, exact[0] if exact else fit.solution):
            values = np.asarray(part.meaning)
            name = part.symbol if values.ndim == 2 else t("least_squares.qr.vector_alt")
            named_matrix(part.symbol, name, values.reshape(len(values), -1))
    notes = {"first_three": columns > _MOST_DRAWN, "turned": rows > 2}
    if any(notes.values()):
        st.caption(" ".join(t(f"least_squares.qr.{key}") for key in notes if notes[key]))
