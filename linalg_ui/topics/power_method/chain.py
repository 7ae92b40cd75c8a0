"""A Markov matrix as states and arrows, with its steady state."""

import numpy as np
import streamlit as st

from linalg_core import markov
from linalg_core.markov import Chain, Walk
from linalg_core.matrix import Matrix
from linalg_ui.components.pad.pad import pad, plain, shared_vector
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.layout import notice
from linalg_ui.widgets.readouts import markdown_table, table
from linalg_ui.writing.notation import number, percent, tex, tex_point

_MOST_TYPESET = 8
_LONGEST_CELL = 5


def picture(
    state: PageState, walk: Walk, matrix: Matrix, start: Field[Matrix], step: Field[int]
) -> None:
    chain, web = walk.chain, markov.as_web(walk.chain)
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
        arrows=(moves * web.links if web else moves).tolist(),
        cells=[list(map(_chance, *rows)) for rows in zip(typed.tolist(), moves, strict=True)],
        names=_names(chain),
        isWeb=web is not None,
    )


def answer(walk: Walk, start: Matrix, step: int) -> None:
    chain = walk.chain
    if chain.by_rows:
        st.markdown(t("power_method.chain.by_rows"))
    notice(_sentence(walk))
    step = min(step, len(walk.path) - 1)
    now = [percent(p) for p in walk.path[step]]
    header = ["", t("power_method.chain.at_step", step=step), t("power_method.chain.steady")]
    if len(now) > _MOST_TYPESET:
        columns = (_names(chain), now, [number(p, 4) for p in walk.steady])
        table(dict(zip(header, columns, strict=True)), t("power_method.chain.steady"))
    else:
        steady = [f"${tex(p, 4)}$ ({percent(float(p))})" for p in walk.steady]
        st.markdown(markdown_table(header, list(zip(_names(chain), now, steady, strict=True))))
    if web := markov.as_web(chain):
        st.caption(t("power_method.chain.web", jump=percent(web.jump)))
    if (start.floats < 0).any():
        st.caption(t("power_method.chain.negative"))


def aside(matrix: Matrix, walk: Walk | None) -> None:
    """Beside the unit vectors of the power method, which are not probabilities."""
    if walk:
        shown = tex_point(walk.steady[:_MOST_TYPESET], 4)
        if len(walk.steady) > _MOST_TYPESET:
            shown += r"\ldots"
        if walk.chain.by_rows:
            st.markdown(t("power_method.chain.by_rows"))
        case = "aside" if len(walk.chain.traps) == 1 else "aside_many"
        st.markdown(t(f"power_method.chain.{case}", steady=f"${shown}$"))
    elif (column := markov.rounded_column(matrix)) is not None:
        total = number(matrix.floats[:, column].sum(), 12).rstrip("0")
        st.caption(t("power_method.chain.rounded", column=column + 1, total=total))


def _sentence(walk: Walk) -> str:
    chain, sentences = walk.chain, []
    if len(chain.traps) > 1:
        groups = ["{" + ", ".join(str(state + 1) for state in trap) + "}" for trap in chain.traps]
        sentences.append(t("power_method.chain.many", traps=", ".join(groups)))
    if chain.period > 1:
        case = "balanced" if walk.settles else "cycles"
        sentences.append(t(f"power_method.chain.{case}", period=chain.period))
    return " ".join(sentences) or t("power_method.chain.unique")


def _names(chain: Chain) -> list[str]:
    kind = "page" if markov.as_web(chain) else "state"
    return [t(f"power_method.chain.{kind}", index=i + 1) for i in range(len(chain.moves))]


def _chance(typed: str, value: float) -> str:
    return typed if len(typed) <= _LONGEST_CELL else number(value, 2)
