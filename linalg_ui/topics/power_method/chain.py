"""A Markov matrix as states and arrows, with its steady state."""

import numpy as np
import streamlit as st

from linalg_core.markov import Walk
from linalg_core.matrix import Matrix
from linalg_core.probabilities import nearest_sums, printed_probabilities
from linalg_ui.components.pad.pad import pad, plain, shared_vector
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.power_method import pagerank
from linalg_ui.widgets.layout import notice
from linalg_ui.widgets.probabilities import sum_at_fault
from linalg_ui.widgets.readouts import markdown_table, table
from linalg_ui.writing.notation import number, percent, tex, tex_point

_MOST_TYPESET = 8
_LONGEST_CELL = 5


def picture(
    state: PageState, walk: Walk, matrix: Matrix, start: Field[Matrix], step: Field[int]
) -> None:
    chain, is_web = walk.chain, state[pagerank.DAMPING] is not None
    moves = chain.moves.astype(float)
    typed = np.array(matrix.cells).T if chain.by_rows else np.array(matrix.cells)
    pad(
        "topics/power_method/chain.js",
        state,
        {"start": shared_vector(state, start), "step": plain(state, step)},
        alt="power_method.chain_alt",
        iterates=walk.path.tolist(),
        steady=walk.steady.astype(float).tolist(),
        moves=moves.tolist(),
        ends=chain.ends.astype(float).tolist(),
        arrows=(moves * (matrix.floats > 0) if is_web else moves).tolist(),
        cells=[list(map(_chance, *rows)) for rows in zip(typed.tolist(), moves, strict=True)],
        names=_names(len(moves), is_web),
        isWeb=is_web,
        hidesSteady=state.sight.withholds_answer,
    )


def answer(walk: Walk, matrix: Matrix, start: Matrix, step: int, damping: Matrix | None) -> None:
    chain, names = walk.chain, _names(len(walk.steady), damping is not None)
    if chain.by_rows:
        st.markdown(t("power_method.chain.by_rows"))
    notice(_sentence(walk))
    step = min(step, len(walk.path) - 1)
    now = [percent(p) for p in walk.path[step]]
    header = ["", t("power_method.chain.at_step", step=step), t("power_method.chain.steady")]
    if len(now) > _MOST_TYPESET:
        columns = (names, now, [number(p, 4) for p in walk.steady])
        table(dict(zip(header, columns, strict=True)), t("power_method.chain.steady"))
    else:
        steady = [f"${tex(p, 4)}$ ({percent(float(p))})" for p in walk.steady]
        st.markdown(markdown_table(header, list(zip(names, now, steady, strict=True))))
    if damping:
        pagerank.explanation(matrix, damping)
    if (start.floats < 0).any():
        st.caption(t("power_method.chain.negative"))


def aside(walk: Walk) -> None:
    """Beside the unit vectors of the power method, which are not probabilities."""
    shown = tex_point(walk.steady[:_MOST_TYPESET], 4)
    if len(walk.steady) > _MOST_TYPESET:
        shown += r"\ldots"
    if walk.chain.by_rows:
        st.markdown(t("power_method.chain.by_rows"))
    case = "aside" if len(walk.chain.traps) == 1 else "aside_many"
    st.markdown(t(f"power_method.chain.{case}", steady=f"${shown}$"))


def why_not(state: PageState, field: Field[Matrix]) -> None:
    """Why the chain that was asked for is not shown."""
    matrix, is_web = state[field], state[pagerank.DAMPING] is not None
    sentences = [t(f"power_method.chain.{'no_web' if is_web else 'no_chain'}")]
    if len(matrix.floats) < 2:
        sentences.append(t("power_method.chain.too_small"))
    elif negative := (np.argwhere(matrix.floats < 0) + 1).tolist():
        row, column = negative[0]
        sentences.append(t("power_method.chain.negative_entry", row=row, column=column))
    elif not printed_probabilities(matrix):  # whose offer names the sum itself
        sentences += [sum_at_fault(nearest_sums(matrix)), t("power_method.chain.links")]
    st.info(" ".join(sentences))


def _sentence(walk: Walk) -> str:
    chain, sentences = walk.chain, []
    if len(chain.traps) > 1:
        groups = ["{" + ", ".join(str(state + 1) for state in trap) + "}" for trap in chain.traps]
        sentences.append(t("power_method.chain.many", traps=", ".join(groups)))
    if chain.period > 1:
        case = "balanced" if walk.settles else "cycles"
        sentences.append(t(f"power_method.chain.{case}", period=chain.period))
    return " ".join(sentences) or t("power_method.chain.unique")


def _names(count: int, is_web: bool) -> list[str]:
    kind = "page" if is_web else "state"
    return [t(f"power_method.chain.{kind}", index=i + 1) for i in range(count)]


def _chance(typed: str, value: float) -> str:
    return typed if len(typed) <= _LONGEST_CELL else number(value, 2)
