"""The arrangement in which every topic shows its lesson. stage.css places its parts."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any

import streamlit as st

from linalg_core.tables.selection import Selection
from linalg_ui.classroom import prediction
from linalg_ui.classroom.lectures.position import position_on, predicts
from linalg_ui.classroom.lectures.presenter import step_by_step
from linalg_ui.classroom.lectures.tour import guide
from linalg_ui.classroom.lesson import Lesson, Taught
from linalg_ui.classroom.live import tally
from linalg_ui.classroom.live.slides import poll_on
from linalg_ui.classroom.onward import onward
from linalg_ui.classroom.question import Question
from linalg_ui.classroom.questions import question_of
from linalg_ui.components.pad.pad import overlaid
from linalg_ui.shell.heavy_work import table_turn
from linalg_ui.shell.links import Field
from linalg_ui.shell.picture_first import picture_is_sent
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import t, words_under
from linalg_ui.widgets.carry import carry
from linalg_ui.widgets.controls import fitting_choice, one_of
from linalg_ui.widgets.examples import Examples, example_picker
from linalg_ui.widgets.export import export_fold
from linalg_ui.widgets.layout import Slot, filling, tool
from linalg_ui.widgets.steps import STEPS, worked_steps
from linalg_ui.widgets.tables.columns import choose_columns
from linalg_ui.widgets.tables.report import what_was_read
from linalg_ui.widgets.tables.upload import UPLOADED, TableFile, has_own_table, own_table
from linalg_ui.widgets.theory import theory

_MORE_IS_OPEN = ScratchKey[bool](bool)


class Stage:
    def __init__(self, state: PageState) -> None:
        self._state = state
        self._table: tuple[TableFile, Selection] | None = None
        with st.container(key="stage"):
            with st.container(key="side", gap="small"):
                self._example = st.container(key="example")
                self.input = st.container(key="input", gap="xsmall")
                """The matrix, the points or the columns."""
                self.tools = st.container(key="tools", horizontal=True, gap=None)
                """One row of popovers: size, paste, upload and links."""
                self.messages = st.container(key="messages")
                self._views = st.container(key="views")
                self.controls = st.container(key="controls", gap="xsmall")
                """At most three switches or sliders. The rest go under `more`."""
            self._picture = st.container(key="picture", gap="xsmall")
            with st.container(key="outcome", gap="small"):
                self._question = st.container(key="question")
                self._answer = st.container(key="answer", gap="small")
        with self._question:
            guide(state)

    def more(self, *fields: Field[Any]) -> Slot:
        """Controls that are one click away. A link that sets one of `fields` shows them."""
        state = self._state
        if any(state.text(field.name) != field.default for field in fields):
            state.scratch[_MORE_IS_OPEN] = True
        with self.controls, st.container(key="more"):
            return st.expander(t("shell.more"), state.scratch[_MORE_IS_OPEN], type="compact")

    def views(self, field: Field[str], table: Mapping[str, Lesson]) -> Lesson:
        """Offers the views that fit, and returns the chosen one. If that does not fit, the first.

        Each is named under `<page>.view`, and may have its own goal under `<page>.view_goal`.
        """
        state, sight = self._state, self._state.sight
        names = [name for name in table if table[name].fits]
        shown = fitting_choice(state, field, names)
        lesson = table[shown]
        if not sight.is_asking:  # the question has a picture of its own
            usual, own = words_under(f"{state.page}.view_goal").get(shown, ""), lesson.goal()
            state.goal = usual if own is None else own
        if len(names) > 1 and not (sight.is_secret or sight.is_presenting or sight.is_touring):
            with self._views:
                one_of(state, field, {name: t(f"{state.page}.view.{name}") for name in names})
        if lesson.controls:
            with self.controls:
                lesson.controls()
        return lesson

    def offer(self, examples: Examples) -> None:
        with self._example:
            example_picker(self._state, examples)

    def offer_with_own_table(self, examples: Examples, source: Field[str]) -> TableFile | None:
        """Returns the visitor's table, if that is what `source` says to show."""
        examples = {name: {source.name: source.default, **each} for name, each in examples.items()}
        if has_own_table():
            examples[UPLOADED] = {source.name: UPLOADED}
        self.offer(examples)
        with self.messages:
            return own_table(self._state, source, self.tools)

    def columns_of(self, file: TableFile, *, target: bool = False) -> Selection:
        with self.input:
            data = choose_columns(self._state, file, target=target)
        self.report_on(file, data)
        return data

    def report_on(self, file: TableFile, used: Selection) -> None:
        """What was read from the file is then shown below the stage."""
        self._table = file, used

    def turn_for(self, cells: int) -> AbstractContextManager[None]:
        """Work on a large table waits its turn in the picture's place."""
        return table_turn(self._picture.container(), cells)

    def pose(
        self, of_page: Callable[[], Question | None], picture: Callable[[], None] | None = None
    ) -> tuple[Taught, dict[str, Any]]:
        """Asks the question or shows how it went. Returns the lines that go over the picture."""
        state, sight = self._state, self._state.sight

        def question() -> Question | None:
            here = position_on(state)  # in the language of whoever is asked
            if here and here.scene.asks:
                return replace(question_of(here.scene), picture=picture)
            return of_page()

        if (asked := question() if predicts(state) else None) is None:
            return Taught(), {}
        poll = poll_on(state, question) if sight.asks_the_room else None
        overlay: dict[str, Any] = {}
        if sight.is_asking and poll:
            tally.ask(state, asked, poll, self._picture, self._answer)
        elif sight.is_asking:
            prediction.ask(state, asked, self._question, self._picture, self._answer)
        elif poll is None:
            with self._answer:
                overlay["guess"] = prediction.show_outcome(state, asked)
        elif poll.subject == state.subject():  # another input leaves the guesses behind
            with self._answer:
                overlay["crowd"] = tally.show_outcome(poll)
        return Taught(question=asked, poll=poll), overlay

    def teach(self, lesson: Lesson) -> Taught:
        sight = self._state.sight
        taught, overlay = self.pose(lesson.question, lesson.picture)
        if taught.question and sight.is_asking:
            return taught
        with overlaid(overlay):
            self.show_only(lesson.picture)
        picture_is_sent()
        if st.context.is_embedded:
            return taught
        if sight.is_presenting:
            asked = taught.question
            has_tally = asked and "crowd" in overlay and (asked.options or asked.is_number)
            if not (has_tally or (asked and asked.is_lettered)):  # either fills the answer's room
                return replace(taught, steps=self._present(lesson))
            if sight.has_own_headline:
                self._go_further(lesson)
            return taught
        if not sight.withholds_answer:
            self._answer_with(lesson, lesson.chart)
            self._go_further(lesson)
        return taught

    def show_only(self, picture: Callable[[], None]) -> None:
        with self._picture, filling():
            picture()

    def _present(self, lesson: Lesson) -> int:
        """A projected scene has one screen. Returns how many worked steps it goes through."""
        state, sight = self._state, self._state.sight
        if lesson.picture_is_wide and not sight.asks_the_room:
            self._answer.container(key="wide-picture").empty()
        elif lesson.steps and state[STEPS] and not sight.asks_the_room:
            with self._answer:
                return step_by_step(state, lesson.steps, lesson.step_places)
        elif sight.withholds_answer:
            pass
        elif not sight.has_own_headline:
            self._answer_with(lesson, lesson.chart if lesson.chart_is_the_point else None)
        else:  # its author may mean any chart, tab or fold
            self._answer_with(lesson, lesson.chart)
            self._go_further(lesson)
        return 0

    def _answer_with(self, lesson: Lesson, chart: Callable[[], None] | None) -> None:
        with self._answer:
            lesson.answer()
            if chart:
                with st.container(key="second-view", gap="xsmall"), filling():
                    chart()

    def _go_further(self, lesson: Lesson) -> None:
        state = self._state
        if lesson.links and (links := lesson.links()):
            with tool(self.tools, t("editor.open_in"), "arrow_outward", f"{state.page}-open-in"):
                carry(links)
        with st.container(key="further"):
            if self._table:
                what_was_read(*self._table)
            if lesson.details:
                lesson.details()
            if lesson.steps:
                worked_steps(state, lesson.steps, lesson.step_places)
            if lesson.own_fold:
                lesson.own_fold()
            if lesson.export:
                export_fold(state, lesson.export())
            theory(state)
            onward(state.page)
