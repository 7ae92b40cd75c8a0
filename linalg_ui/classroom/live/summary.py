"""The screen that ranks a class's questions."""

import streamlit as st

from linalg_ui.classroom.live.results import Standing, ranking
from linalg_ui.classroom.live.room import Room
from linalg_ui.shell.state import PageState
from linalg_ui.text import literal, t
from linalg_ui.text.markup import rich
from linalg_ui.widgets.results import Results

_COLUMNS = ("scene", "question", "first", "second", "commonest")


def summary(state: PageState, room: Room) -> None:
    kept = Results(state, room, room.record.revision, of="class")
    if not (standings := kept.shown("ranking", lambda: ranking(room))):
        return
    names_lectures = len({each.poll.lecture for each in standings} - {""}) > 1
    rows = [_cells(each, names_lecture=names_lectures) for each in standings]
    columns = {
        t(f"live.summary.{name}"): [row[i] for row in rows] for i, name in enumerate(_COLUMNS)
    }
    with st.container(key="rich-summary"):
        st.markdown(t("live.summary.lead"))
        st.table(columns, border="horizontal", hide_index=True, alt=t("live.summary.title"))


def _cells(standing: Standing, *, names_lecture: bool) -> list[str]:
    def score(round_number: int) -> str:
        right, count = standing.rounds.get(round_number, (0, 0))
        if not (count and standing.is_marked):
            return t("live.summary.unmarked", count=count) if count else "–"
        return t("live.summary.score", share=f"{right / count:.0%}", right=right, count=count)

    poll, commonest = standing.poll, "–"
    scene = f"{poll.lecture * names_lecture} {poll.place or '–'}"
    if standing.commonest:
        key = "times" if standing.is_marked else "favourite"
        answer, count = standing.commonest
        commonest = t(f"live.summary.{key}", answer=rich(answer), count=count)
    return [literal(scene), rich(poll.title), score(1), score(2), commonest]
