"""The fold "Check my work": the student's factors, and beneath them the verdict."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import streamlit as st

from linalg_core import InputError
from linalg_core.checking import Verdict
from linalg_ui.components.assets import asset
from linalg_ui.shell.links import flag_field
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, t
from linalg_ui.widgets.check_shortcut import scroll_if_wanted, shortcut
from linalg_ui.widgets.controls import bound, fold, synced
from linalg_ui.widgets.layout import Slot
from linalg_ui.widgets.own_factors import Factor, Shape, factor_editor, mark_columns
from linalg_ui.widgets.press import press
from linalg_ui.widgets.results import Results
from linalg_ui.widgets.verdicts import show_verdict

CHECK = flag_field("check")
# The answer that no such factors exist.
IMPOSSIBLE = replace(flag_field("impossible"), passing=True)

Form = tuple[Shape, ...]

# The state's generation and the first form when the fold was last drawn.
_LAST_SEEN = ScratchKey[tuple[int, Form]](lambda: (-1, ()))


@dataclass(frozen=True, kw_only=True)
class Task:
    name: str
    """Its words are under `check.<name>`."""
    question: str
    forms: Mapping[str, Form]
    """By its label, each choice of shapes for the factors. The first is the usual one."""
    judge: Callable[..., Verdict]
    """Takes the cells of each factor."""
    given: tuple[object, ...]
    """All else that the verdict depends on."""
    judge_impossible: Callable[[], Verdict] | None = None


def check_work(
    state: PageState,
    tools: Slot,
    factors: Sequence[Factor],
    task: Callable[[], Task],
    first: Callable[[], None] = lambda: None,
) -> None:
    """`first` draws what stands above the task."""
    state.imply(CHECK, True, by=IMPOSSIBLE)
    for factor in factors:
        state.imply(CHECK, True, by=factor.field)
    shortcut(state, tools, CHECK)
    with fold(state, CHECK, t("check.title"), "fact_check") as is_open:
        if is_open:
            asked = task()
            with st.container(key="own-task"):
                first()
                st.markdown(asked.question)
            _work(state, factors, asked)
            scroll_if_wanted(state)


def _work(state: PageState, factors: Sequence[Factor], task: Task) -> None:
    st.html(f"<style>{asset('widgets/check_work.css')}</style>")
    usual = next(iter(task.forms.values()))
    _follow_a_new_size(state, factors, usual)
    kept = Results(state, *task.given, *(state.text(f.field.name) for f in factors), of="answer")
    if task.judge_impossible:
        st.checkbox(t(f"check.{task.name}.impossible"), **bound(state, IMPOSSIBLE))
        if state[IMPOSSIBLE]:
            show_verdict(kept.get("impossible", task.judge_impossible), "impossible")
            return
    shapes = _chosen_form(state, factors, task.forms)
    with st.container(key="own-factors", horizontal=True, vertical_alignment="center"):
        are_read = [factor_editor(state, *each) for each in zip(factors, shapes, strict=True)]
    answer = [state[factor.field] for factor in factors]
    with st.container(key="own-verdict"):
        if all(are_read) and all(cells and all(map(all, cells)) for cells in answer):
            _judge(
                state,
                factors,
                task.name,
                partial(kept.get, "verdict", partial(task.judge, *answer)),
            )
        else:
            st.caption(t("check.invitation"))
    if any(answer):
        press(t("check.clear"), "clear-answer", partial(_clear, state, factors))


def _clear(state: PageState, factors: Sequence[Factor]) -> None:
    """As a link would, so that the grids also drop what they could not read."""
    passing = state.parameters_for(*(field for field in state.fields.values() if field.passing))
    state.apply(passing | {factor.field.name: "" for factor in factors})


def _judge(
    state: PageState, factors: Sequence[Factor], task: str, judge: Callable[[], Verdict]
) -> None:
    try:
        verdict = judge()
    except InputError as error:
        st.error(explain(error))
        return
    show_verdict(verdict, task)
    at_fault = (verdict.factor, verdict.details.get("values"))
    for factor in factors:
        if verdict.columns and factor.field.name in at_fault:
            mark_columns(state, factor, verdict.columns)


def _chosen_form(state: PageState, factors: Sequence[Factor], forms: Mapping[str, Form]) -> Form:
    """The form is not stored: it is the one that most of the factors have."""
    held = [(len(cells), len(cells[0])) if (cells := state[f.field]) else None for f in factors]
    labels = list(forms)
    label = max(
        labels, key=lambda each: sum(a == b for a, b in zip(forms[each], held, strict=True))
    )
    if len(forms) > 1:
        name = f"{state.page}-form-{len(forms)}-{forms[labels[0]]}"
        st.selectbox(
            t("check.form"),
            labels,
            label_visibility="collapsed",
            filter_mode=None,
            width=380,
            **synced(name, label, lambda chosen: _refit(state, factors, forms[chosen])),
        )
    return forms[label]


def _follow_a_new_size(state: PageState, factors: Sequence[Factor], usual: Form) -> None:
    """A link's factors keep their shapes, and are told if those are wrong."""
    generation, form = state.scratch[_LAST_SEEN]
    if generation == state.generation and form != usual and any(state[f.field] for f in factors):
        _refit(state, factors, usual)
    state.scratch[_LAST_SEEN] = state.generation, usual


def _refit(state: PageState, factors: Sequence[Factor], form: Form) -> None:
    for factor, shape in zip(factors, form, strict=True):
        state[factor.field] = factor.fitted(state[factor.field], shape)
