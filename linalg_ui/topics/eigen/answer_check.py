"""Checks a student's P and D, and the single eigenpair that a link may hold."""

from dataclasses import replace

from linalg_core import InputError
from linalg_core.eigen import Eigen
from linalg_core.practice.answers.lists import LONGEST
from linalg_core.practice.answers.unclear import Unclear
from linalg_core.practice.eigenpair import VALUE_BOX, check_eigenpair, read_eigenpair, vector_boxes
from linalg_ui.shell.links import text_field
from linalg_ui.shell.state import PageState
from linalg_ui.widgets import check_tasks
from linalg_ui.widgets.answer_boxes import ask_about, show_reading
from linalg_ui.widgets.check_work import CHECK
from linalg_ui.widgets.layout import Slot
from linalg_ui.widgets.verdicts import show_verdict

_VALUE = replace(text_field("value", LONGEST), passing=True)
_VECTOR = replace(text_field("vector", LONGEST), passing=True)
FIELDS = (*check_tasks.DIAGONALIZATION_FIELDS, _VALUE, _VECTOR)


def answer_check(state: PageState, tools: Slot, result: Eigen) -> None:
    state.imply(CHECK, True, by=_VECTOR)
    check_tasks.diagonalization(state, tools, result.matrix, first=lambda: _pair(state, result))


def _pair(state: PageState, result: Eigen) -> None:
    """It makes way for any other answer, so that there is one verdict at a time."""
    answered = state.parameters_for(*FIELDS).keys() - {CHECK.name}
    if not answered or answered - {_VALUE.name, _VECTOR.name}:
        return
    try:
        value, vector = read_eigenpair(result, state[_VALUE], state[_VECTOR])
    except (Unclear, InputError) as doubt:
        ask_about(doubt)
        return
    show_reading((VALUE_BOX, [value]), (vector_boxes(result), [vector]))
    show_verdict(check_eigenpair(result, value, vector), "pair")
