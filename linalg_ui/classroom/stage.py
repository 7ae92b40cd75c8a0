"""The arrangement in which every topic shows its lesson. stage.css places its parts."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from linalg_core import InputError
from linalg_core.steps.terms import Solution
from linalg_core.tables.selection import Selection
from linalg_ui.classroom import prediction
from linalg_ui.classroom.board import show_board
from linalg_ui.classroom.lectures.position import position_on, predicts
from linalg_ui.classroom.lectures.tour import guide
from linalg_ui.classroom.lesson import Lesson, Taught
from linalg_ui.classroom.live import tally
from linalg_ui.classroom.live.slides import poll_on
from linalg_ui.classroom.onward import onward
from linalg_ui.classroom.question import Question
from linalg_ui.classroom.questions import question_on
from linalg_ui.components.pad.pad import overlaid
from linalg_ui.shell.address import FULL_PICTURE, PROJECTOR, visit
from linalg_ui.shell.heavy_work import table_turn
from linalg_ui.shell.links import Field
from linalg_ui.shell.picture_first import picture_is_sent
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, t, words_under
from linalg_ui.widgets.carry import carry
from linalg_ui.widgets.controls import fitting_choice, one_of, toggle
from linalg_ui.widgets.examples import Examples, example_picker
from linalg_ui.widgets.export import export_fold
from linalg_ui.widgets.layout import Slot, filling, tool
from linalg_ui.widgets.scroll import fit_to_screen
from linalg_ui.widgets.steps import STEPS, show_solution
from linalg_ui.widgets.tables.columns import choose_columns
from linalg_ui.widgets.tables.report import what_was_read
from linalg_ui.widgets.tables.upload import UPLOADED, TableFile, has_own_table, own_table
from linalg_ui.widgets.theory import theory

_MORE_IS_OPEN = ScratchKey[bool](bool)


class Stage:
    def __init__(self, state: PageState) -> None:
        self._state = state
        self._table: tuple[TableFile, Selection] | None = None
        # On a projector the result comes before the menu and the credits. A scene has no menu.
        is_result_first = visit().site[PROJECTOR] and not state.sight.is_presenting
        self._stage = st.container(key="stage")
        with self._stage:
            with st.container(key="side", gap="small"):
                if not is_result_first:
                    self.example = st.container(key="example")
                    """The menu of examples."""
                self.input = st.container(key="input", gap="xsmall")
                """The matrix, the points or the columns."""
                self.tools = st.container(key="tools", horizontal=True, gap=None)
                """One row of popovers: size, paste, upload and links."""
                self.messages = st.container(key="messages")
                self._views = st.container(key="views")
                self._steps_switch = st.container(key="steps-switch")
                self.controls = st.container(key="controls", gap="xsmall")
                """At most three switches or sliders. The rest go under `more`."""
            self._picture = st.container(key="picture", gap="xsmall")
            with (outcome := st.container(key="outcome", gap="small")):
                if state.sight.is_asking or state.sight.is_touring:
                    self._question = st.container(key="question")
                    with self._question:
                        guide(state)
                self._answer = st.container(key="answer", gap="small")
                if is_result_first:
                    self.example = st.container(key="example")
        self.credits = outcome if is_result_first else self.input
        """Where the data or the picture came from."""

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
        if lesson.controls and not sight.is_asking:
            with self.controls:
                lesson.controls()
        return lesson

    def offer(self, examples: Examples) -> None:
        with self.example:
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
        state, sight, here = self._state, self._state.sight, position_on(self._state)
        is_own = bool(here and here.scene.asks)

        def question() -> Question | None:
            return question_on(state, here.scene) if here and is_own else of_page()

        if (asked := question() if predicts(state) else None) is None:
            return Taught(), {}
        poll = poll_on(state, question) if sight.asks_the_room else None
        if here and is_own and sight.is_asking:
            is_wanted = here.scene.parameters.get(FULL_PICTURE.name) == "1"
            asked = replace(asked, picture=picture if is_wanted else self._plain_picture(of_page()))
        overlay: dict[str, Any] = {}
        if sight.is_asking and poll:
            tally.ask(state, asked, poll, self._picture, self._answer)
        elif sight.is_asking:
            prediction.ask(state, asked, self._question, self._picture, self._answer)
        elif poll is None:
            with self._answer:
                overlay["guess"] = prediction.show_outcome(state, asked)
        elif is_own or poll.subject == state.subject():  # another input leaves the guesses behind
            with self._answer:
                overlay["crowd"] = tally.show_outcome(poll)
        if asked.options and sight.is_presenting:
            with self._answer:
                fit_to_screen()
        return Taught(question=asked, poll=poll), overlay

    def teach(self, lesson: Lesson) -> Taught:
        state, sight = self._state, self._state.sight
        taught, overlay = self.pose(lesson.question, lesson.picture)
        if taught.question and sight.is_asking:
            return taught
        if sight.is_embedded:
            self.show_only(lesson.picture, overlay)
            return taught
        self._offer_steps(lesson)
        is_projected, is_asked = visit().site[PROJECTOR], bool(lesson.steps and state[STEPS])
        is_worked = is_asked or not (lesson.picture_teaches or is_projected or sight.is_secret)
        solution = self._solve(lesson) if is_worked else None
        if solution and is_projected and not taught.question:
            return replace(taught, steps=self._work_through(lesson, solution))
        if solution and sight.withholds_answer:
            self._show_plain_picture(lesson)
            return taught
        self.show_only(lesson.picture, overlay)
        picture_is_sent()
        if sight.is_presenting and not sight.withholds_answer:
            self._present(lesson, taught.question, solution, has_tally="crowd" in overlay)
        elif not sight.withholds_answer:
            self._explain(lesson, solution)
        if sight.is_presenting and lesson.picture_is_wide and not sight.asks_the_room:
            self._answer.container(key="wide-picture").empty()
        return taught

    def show_only(
        self, picture: Callable[[], object], overlay: Mapping[str, Any] | None = None
    ) -> None:
        with self._picture, filling(), overlaid(overlay or {}):
            picture()

    def _plain_picture(self, asked: Question | None) -> Callable[[], object] | None:
        """That of the page's prediction, since the usual one prints what is to be found."""
        if asked and asked.sketch:
            return partial(prediction.scenery, self._state, asked.sketch)
        return asked.picture if asked else None

    def _show_plain_picture(self, lesson: Lesson) -> None:
        if picture := self._plain_picture(lesson.question()):
            self.show_only(picture)

    def _offer_steps(self, lesson: Lesson) -> None:
        sight = self._state.sight
        is_a_choice = lesson.picture_teaches or visit().site[PROJECTOR]
        if lesson.steps and is_a_choice and not (sight.withholds_answer or sight.is_presenting):
            with self._steps_switch:
                toggle(self._state, STEPS, t("steps.title"))

    def _solve(self, lesson: Lesson) -> Solution | None:
        """If there are no steps for this input, whoever asked for them is told why."""
        try:
            return lesson.steps() if lesson.steps else None
        except InputError as error:
            if self._state[STEPS]:
                self.messages.info(explain(error))
            return None

    def _work_through(self, lesson: Lesson, solution: Solution) -> int:
        """Returns how many frames there are."""
        with self._stage.container(key="algebra", gap="xsmall"):
            reached, count = show_board(self._state, solution, lesson.step_places)
        if reached < count:
            self._show_plain_picture(lesson)
        else:
            self.show_only(lesson.picture)
        return count

    def _explain(self, lesson: Lesson, solution: Solution | None) -> None:
        """Steps take the picture's place. Without them, the answer does if no picture helps."""
        if solution:
            with self._stage.container(key="algebra", gap="xsmall"):
                show_solution(solution, lesson.step_places)
        elif not lesson.picture_teaches:
            self._answer = self._stage.container(key="algebra", gap="small")
        self._answer_with(lesson, lesson.chart)
        self._go_further(lesson)

    def _present(
        self, lesson: Lesson, asked: Question | None, solution: Solution | None, *, has_tally: bool
    ) -> None:
        """A projected scene has one screen, where choices or a dot plot take the answer's room."""
        sight = self._state.sight
        is_full = asked and (
            asked.is_lettered or (has_tally and (asked.options or asked.is_number))
        )
        if not (is_full or (lesson.picture_is_wide and not sight.asks_the_room)):
            has_chart = lesson.chart_is_the_point or sight.has_own_headline
            self._answer_with(lesson, lesson.chart if has_chart else None)
        if sight.has_own_headline:  # its author may mean any chart, tab or fold
            self._go_further(lesson, solution)

    def _answer_with(self, lesson: Lesson, chart: Callable[[], None] | None) -> None:
        with self._answer:
            lesson.answer()
            if chart:
                with st.container(key="second-view", gap="xsmall"), filling():
                    chart()

    def _go_further(self, lesson: Lesson, solution: Solution | None = None) -> None:
        state = self._state
        if lesson.links and (links := lesson.links()):
            with tool(self.tools, t("editor.open_in"), "arrow_outward", f"{state.page}-open-in"):
                carry(links)
        with st.container(key="further"):
            if self._table:
                what_was_read(*self._table)
            if lesson.details:
                lesson.details()
            if solution:
                show_solution(solution, lesson.step_places)
            if lesson.own_fold:
                lesson.own_fold()
            if lesson.export:
                export_fold(state, lesson.export())
            theory(state)
            onward(state.page)
