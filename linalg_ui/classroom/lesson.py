"""What a topic offers about one input, and the stage on which every topic shows it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import streamlit as st

from linalg_core.steps.terms import Solution
from linalg_core.tables.selection import Selection
from linalg_ui.classroom import prediction
from linalg_ui.classroom.prediction import Question
from linalg_ui.shell.heavy_work import computed
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.widgets.carry import Links, carry
from linalg_ui.widgets.examples import Examples, example_picker
from linalg_ui.widgets.export import CODE, Export, export_fold
from linalg_ui.widgets.steps import STEPS, worked_steps
from linalg_ui.widgets.tables.columns import choose_columns
from linalg_ui.widgets.tables.report import what_was_read
from linalg_ui.widgets.tables.upload import UPLOADED, TableFile, has_own_table, own_table
from linalg_ui.widgets.theory import THEORY, theory

T = TypeVar("T")

# The link fields of every topic, and of every topic that has worked steps.
FIELDS_WITHOUT_STEPS = (CODE, THEORY, *prediction.FIELDS)
LESSON_FIELDS = (STEPS, *FIELDS_WITHOUT_STEPS)


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """In the order of the page. Each part is a function, called only if that part is shown."""

    question: Callable[[], Question | None]
    """Stands in for all the rest while predicting comes first."""
    picture: Callable[[], None]
    answer: Callable[[], None]
    links: Callable[[], Links] | None = None
    """To other pages, with this input."""
    details: Callable[[], None] | None = None
    """Below the stage, at its full width."""
    steps: Callable[[], Solution] | None = None
    step_places: int = 3
    own_fold: Callable[[], None] | None = None
    export: Export | None = None


class Stage:
    """Input, picture and answer: side by side on a laptop, stacked on a phone.

    With two widths, the answer goes below the picture.
    """

    def __init__(self, state: PageState, widths: Sequence[float] = (23, 44, 33)) -> None:
        self._state = state
        with st.container(key="stage"):
            self.inputs, self._picture, *rest = st.columns(widths, gap="medium")
        if rest:
            self._answer = rest[0]
        elif prediction.is_asking(state):
            self._picture, self._answer = self._picture.columns((3, 2))
        else:
            self._answer = self._picture
        self._table: tuple[TableFile, Selection] | None = None

    @property
    def is_secret(self) -> bool:
        """Whether the answer is being kept back, and so must not be hinted at."""
        return prediction.is_asking(self._state) or self._state.withholds_answer

    def offer(self, examples: Examples) -> None:
        with self.inputs:
            example_picker(self._state, examples, is_secret=self.is_secret)

    def offer_with_own_table(self, examples: Examples, source: Field[str]) -> TableFile | None:
        """Returns the visitor's table, if that is what `source` says to show."""
        examples = {name: {source.name: source.default, **each} for name, each in examples.items()}
        if has_own_table():
            examples[UPLOADED] = {source.name: UPLOADED}
        self.offer(examples)
        with self.inputs:
            self.inputs = st.container()
            return own_table(self._state, source)

    def columns_of(self, file: TableFile, *, target: bool = False) -> Selection:
        with self.inputs:
            data = choose_columns(self._state, file, target=target)
        self.report_on(file, data)
        return data

    def report_on(self, file: TableFile, used: Selection) -> None:
        """What was read from the file is then shown below the stage."""
        self._table = file, used

    def compute(self, inputs: object, cells: int, work: Callable[[], T]) -> T:
        """Remembered until `inputs` change. Large work waits its turn in the picture's place."""
        with self._picture:
            return computed(self._state, "result", inputs, cells, work)

    def teach(self, lesson: Lesson) -> None:
        state = self._state
        if prediction.hides_answer(state, lesson.question, self._picture, self._answer):
            return
        with self._picture:
            lesson.picture()
        if state.withholds_answer:
            return
        with self._answer:
            lesson.answer()
        if lesson.links and (links := lesson.links()):
            with self.inputs:
                carry(links)
        if self._table:
            what_was_read(*self._table)
        if lesson.details:
            lesson.details()
        if lesson.steps:
            worked_steps(state, lesson.steps, lesson.step_places)
        if lesson.own_fold:
            lesson.own_fold()
        if lesson.export:
            export_fold(state, lesson.export)
        theory(state)
