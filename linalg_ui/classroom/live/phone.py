"""A student's page: the scene's question, a way to answer it, and afterwards the verdict."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import numpy as np
import streamlit as st

from linalg_core import InputError, parse_matrix
from linalg_core.applications.completion import RATINGS_NEEDED
from linalg_core.cloud import parse_cloud
from linalg_ui.classroom import prediction
from linalg_ui.classroom.choices import choice_list
from linalg_ui.classroom.live.answers import BEST_RATING, Answer, answer_from_json, as_guess
from linalg_ui.classroom.live.gathering import (
    POINTS,
    RATINGS,
    Gathered,
    as_parameters,
    film_names,
    gathering_pad,
)
from linalg_ui.classroom.live.roles import question_followed, role, watcher
from linalg_ui.classroom.live.room import Seat, Slide
from linalg_ui.classroom.prediction import GUESS, SKETCH
from linalg_ui.classroom.question import Question
from linalg_ui.components.bridge import Shared
from linalg_ui.components.pad.pad import overlaid, scenery_pad
from linalg_ui.shell import sitemap
from linalg_ui.shell.address import HEADLINE, LANGUAGE, ROOM, speak_language, visit
from linalg_ui.shell.internals import running_fragment, session_value
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, language, t
from linalg_ui.text.markup import rich
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.layout import notice
from linalg_ui.widgets.press import press
from linalg_ui.widgets.scroll import to_top
from linalg_ui.writing.notation import number, tex_grid

_LARGEST_SHOWN = 4
_LIKED = (1 + BEST_RATING) / 2
# The guess that is being made. It stays out of the address, and so out of the history.
_DRAFT = ScratchKey[PageState | None](lambda: None)
_REFUSAL = ScratchKey[InputError | None](lambda: None)


@dataclass(frozen=True)
class _Desk:
    state: PageState
    seat: Seat
    slide: Slide

    @property
    def sent(self) -> Answer | None:
        return self.seat.own_answers(self.slide).get(self.slide.round)

    def send(self, make: Callable[[], Answer]) -> None:
        try:
            self.seat.answer(self.slide, make())
        except InputError as error:
            self.state.scratch[_REFUSAL] = error.without_frames()

    def send_button(self, make: Callable[[], Answer], *, submits: bool = False) -> None:
        """A late press stays with the question and the boxes that were in view, and is told so."""

        def send() -> None:
            role().guesses_heard += 1
            self.send(make)

        name = f"{self.slide.key}-{self.slide.round}-{language.get()}-send-guess"
        press(t("join.send"), name, send, submits=submits, type="primary")


def follow(state: PageState, seat: Seat) -> None:
    """A new slide redraws only this part of the page, which halves the wait of a large class."""
    drawn: list[Slide] = []

    @st.fragment
    def followed() -> None:
        own, watch = role(), None
        if drawn and (seat.is_gone or seat.slide == drawn[0]):  # the student has done something
            st.rerun()
        if drawn:
            speak_language()
            watch = watcher()
        drawn[:], own.fragment, own.followed = (
            [seat.slide],
            running_fragment(),
            question_followed(seat),
        )
        _show(_Desk(state, seat, drawn[0]))
        if watch:
            watch()

    followed()


def _show(desk: _Desk) -> None:
    state, slide, poll = desk.state, desk.slide, desk.slide.poll
    to_top(slide.scene, slide.key, slide.is_revealed)
    if not slide.page:
        notice(t("join.waiting"))
        return
    question, takeaway = slide.words[language.get()]
    with st.container(key="followed", gap="small"):
        st.header(rich(question) or t(f"{slide.page}.title"), anchor=False)
        if slide.is_revealed and takeaway:
            notice(rich(takeaway))
        if poll and poll.questions:
            _matrix(poll.matrix)
            show = _verdict if slide.is_revealed else _guess
            show(desk, poll.questions[language.get()])
        elif poll and poll.form == POINTS:
            _points(desk, slide.page, slide.gathered)
        elif poll:
            _ratings(desk, slide.gathered)
        elif not slide.is_revealed:
            st.markdown(t("join.look_up"))
        if error := state.scratch.take(_REFUSAL):
            st.error(explain(error))
        if not slide.is_open and slide.page != sitemap.TEXT_SCENE:
            _explore(desk, question)


def _matrix(text: str) -> None:
    if text and max((matrix := parse_matrix(text)).shape) <= _LARGEST_SHOWN:
        st.markdown(f"$A = {tex_grid(matrix.cells)}$")


def _explore(desk: _Desk, question: str) -> None:
    link = {**desk.slide.parameters, HEADLINE.name: question}
    if desk.slide.gathered:
        link |= as_parameters(desk.slide.gathered, desk.seat.number)
    st.page_link(
        sitemap.page(desk.slide.page),
        label=t("join.explore"),
        icon=":material/explore:",
        query_params=link | visit().site.parameters_for(LANGUAGE, ROOM),
    )


def _guess(desk: _Desk, asked: Question) -> None:
    draft = _draft(desk, asked)
    if text := f"**{t('join.again')}** {asked.text}" if desk.slide.round > 1 else asked.text:
        st.markdown(text)
    if desk.seat.is_judged(desk.slide):
        st.markdown(t("join.stands"))
        return
    if asked.sketch:
        with st.container(key="picture"):
            prediction.sketch_pad(draft, asked.sketch)
    if asked.is_number:
        _number_form(desk, draft, asked)
        return
    prediction.guess_boxes(draft, asked)
    with st.container(horizontal=True, vertical_alignment="center"):
        desk.send_button(lambda: _answer_in(draft, asked))
        if desk.sent:
            is_sent = False
            with suppress(InputError):
                is_sent = _answer_in(draft, asked) == desk.sent
            st.markdown(t("join.sent" if is_sent else "join.not_sent"))


def _number_form(desk: _Desk, draft: PageState, asked: Question) -> None:
    """A form, so that Enter sends. It hears no typing, so it names the number that counts."""
    key = f"{draft.page}-guess-{language.get()}"

    def typed() -> Answer:
        draft[GUESS] = session_value(key)
        return _answer_in(draft, asked)

    with st.form("number", border=False):
        label = prediction.box_label(asked)
        st.text_input(label, draft[GUESS], max_chars=80, key=key, autocomplete="off")
        with st.container(horizontal=True, vertical_alignment="center"):
            desk.send_button(typed, submits=True)
            if desk.sent and desk.sent.number is not None:
                st.markdown(t("join.sent_number", guess=number(desk.sent.number) + asked.unit))


def _draft(desk: _Desk, asked: Question) -> PageState:
    """Each question has its own, which starts as this student's last answer to it."""
    name = f"guess{desk.slide.key}"
    draft = desk.state.scratch[_DRAFT]
    if draft is None or draft.page != name:
        draft = desk.state.scratch[_DRAFT] = PageState(name, prediction.FIELDS)
        if earlier := desk.seat.own_answers(desk.slide):
            draft[GUESS], ends = as_guess(asked, earlier[max(earlier)])
            if asked.sketch:
                handles = [*ends.tolist(), *asked.sketch.start[len(ends) :].tolist()]
                draft[SKETCH] = parse_cloud("").moved_to(handles)
    return draft


def _answer_in(draft: PageState, asked: Question) -> Answer:
    value, ends = prediction.checked_guess(draft, asked)
    choice = list(asked.options).index(draft[GUESS]) if asked.options else None
    return Answer(choice, value, tuple((x, y) for x, y in ends.tolist()))


def _verdict(desk: _Desk, asked: Question) -> None:
    """Of the last guess that was sent, not of what was left in the boxes."""
    answers = desk.seat.own_answers(desk.slide)
    if asked.is_lettered and not answers:
        choice_list(asked, [], is_revealed=True)
    with st.container(key="verdict", gap="xsmall"):
        lines = prediction.verdict(
            asked, as_guess(asked, answers[max(answers)]) if answers else None
        )
        if not answers:
            st.markdown(t("join.no_guess"))
    if sketch := asked.sketch:
        with st.container(key="picture"), overlaid({"guess": lines}):
            scenery_pad(desk.state, sketch.pivot, truth=sketch.truth, **sketch.scenery)


def _points(desk: _Desk, page: str, gathered: Gathered) -> None:
    def store(points: object) -> None:
        desk.send(lambda: answer_from_json([None, None, points, ()]))

    own = [list(point) for point in desk.sent.points] if desk.sent else []
    if desk.slide.is_open:
        st.markdown(t("join.add_points", most=max(POINTS.point_counts)))
    with st.container(key="picture"):
        if desk.slide.is_open:
            nobody_else = Gathered([], np.empty((0, 2)))
            gathering_pad(desk.state, page, nobody_else, {"own": Shared(own, store)})
        else:
            gathering_pad(desk.state, page, gathered, {}, own=own)


def _ratings(desk: _Desk, gathered: Gathered) -> None:
    def given() -> tuple[int, ...]:
        return desk.sent.ratings if desk.sent else (0,) * RATINGS.films

    def rate(film: int, rating: int) -> None:
        desk.send(lambda: Answer(ratings=(*given()[:film], rating, *given()[film + 1 :])))

    if desk.slide.is_revealed:
        _own_place(desk, gathered, has_seen_all=all(given()))
        return
    st.markdown(t("join.rate", least=RATINGS_NEEDED, best=BEST_RATING))
    for film, name in enumerate(film_names()):
        st.segmented_control(
            name,
            range(BEST_RATING + 1),
            format_func=lambda rating: str(rating or t("join.unseen")),
            required=True,
            width="stretch",
            **synced(f"film-{film}", given()[film], partial(rate, film)),
        )


def _own_place(desk: _Desk, gathered: Gathered, *, has_seen_all: bool) -> None:
    number_in_room, tastes = desk.seat.number, gathered.tastes
    own = []
    if tastes and number_in_room in gathered.owners:
        row = gathered.members.index(number_in_room)
        own = [tastes.viewers[row].tolist()]
        if row in tastes.recommended:
            film, rating = tastes.recommended[row]
            rating = round(rating, 1)
            key = "join.recommended" if rating >= _LIKED else "join.none_liked"
            words = t(key, film=film_names()[film], rating=number(rating))
        else:
            words = t("join.seen_all" if has_seen_all else "join.too_few")
    else:
        words = t("join.too_few")
    with st.container(key="verdict"):
        st.markdown(words)
    with st.container(key="picture"):
        gathering_pad(desk.state, "ratings", gathered, {}, own=own)
