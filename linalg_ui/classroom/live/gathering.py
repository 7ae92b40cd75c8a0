"""A scene whose data come from the room: a cloud of points, or ratings of six films."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import streamlit as st

from linalg_core import limits, pca
from linalg_core.applications.tastes import Tastes, map_of_tastes
from linalg_core.cloud import parse_cloud
from linalg_core.curve_fit import fitted_line
from linalg_core.numerics.arrays import Floats
from linalg_core.tables.export import to_csv
from linalg_ui.classroom.lectures.position import moment, position_on
from linalg_ui.classroom.lesson import Taught
from linalg_ui.classroom.live.answers import Answer, Form
from linalg_ui.classroom.live.record import Poll
from linalg_ui.classroom.live.roles import hosted_room
from linalg_ui.classroom.live.slides import new_poll
from linalg_ui.classroom.live.tally import clear_button
from linalg_ui.classroom.stage import Stage
from linalg_ui.components.bridge import Shared
from linalg_ui.components.pad.pad import pad
from linalg_ui.shell.address import GATHER, visit
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.press import press
from linalg_ui.widgets.results import Results
from linalg_ui.widgets.tables.upload import take_table
from linalg_ui.writing.notation import number, percent

REACH = 5
POINTS = Form(point_counts=tuple(range(limits.POINTS_EACH + 1)), reach=REACH)
RATINGS = Form(films=6)
FORM_OF_PAGE = {"pca": POINTS, "least_squares": POINTS, "ratings": RATINGS}
_DRAWING = "classroom/live/gathering.js"


@dataclass(frozen=True, eq=False)
class Gathered:
    owners: list[int]
    """The member behind each dot."""
    dots: Floats
    line: list[list[float]] | None = None
    """A point and a direction."""
    tastes: Tastes | None = None
    members: tuple[int, ...] = ()
    """The member behind each row of the ratings."""
    ratings: Floats | None = None


def gathers(state: PageState) -> bool:
    is_asked = visit().site[GATHER] and state.page in FORM_OF_PAGE
    return bool(is_asked and hosted_room() and position_on(state))


def film_names() -> tuple[str, ...]:
    return tuple(t("live.films").split(", "))


def show_gathering(state: PageState) -> Taught:
    """In the place of the scene's page."""
    room, here, form = hosted_room(), position_on(state), FORM_OF_PAGE[state.page]
    assert room and here
    poll = new_poll(here, form, film_names()[: form.films])
    answers = room.answers(poll.key, 1)
    gathered = Results(state, repr(answers), room, of="room").get(
        "gathered", lambda: _gather(state.page, answers)
    )

    def remove(dot: Any) -> None:
        owner, x, y = dot
        room.remove(poll.key, 1, owner, (x, y) if form is POINTS else None)

    stage = Stage(state)
    with stage.input:
        _beside_the_picture(state, poll, answers, gathered)
    removal = {"removed": Shared(None, remove)}
    stage.show_only(lambda: gathering_pad(state, state.page, gathered, removal, gathered.owners))
    return Taught(poll=poll, gathered=gathered)


def gathering_pad(
    state: PageState,
    page: str,
    gathered: Gathered,
    shared: Mapping[str, Shared],
    owners: list[int] | None = None,
    own: list[list[float]] | None = None,
) -> None:
    films = []
    if gathered.tastes:
        films = list(zip(film_names(), gathered.tastes.films.tolist(), strict=True))
    pad(
        _DRAWING,
        state,
        shared,
        f"live.alt.{page}",
        dots=gathered.dots.tolist(),
        owners=owners,
        own=own or [],
        takesPoints="own" in shared,
        line=gathered.line,
        films=films,
        reach=None if page == "ratings" else REACH,
        most=limits.POINTS_EACH,
        names={name: t(f"live.pad.{name}") for name in ("you", "cursor", page)} | {"page": page},
    )


def as_parameters(gathered: Gathered, first: int = 0) -> dict[str, str]:
    """As much of the room's data as a link holds, with the ratings of member `first` on top."""
    if gathered.ratings is None:
        points = gathered.dots[: limits.CLOUD_POINTS].tolist()
        return {"points": parse_cloud("").moved_to(points).text}
    rows = zip(gathered.members, gathered.ratings, strict=True)
    rated = sorted(
        ((n, row) for n, row in rows if np.isfinite(row).any()), key=lambda r: r[0] != first
    )
    rated = rated[: limits.MATRIX_SIDE]
    cells = (
        ",".join("?" if np.isnan(stars) else f"{stars:g}" for stars in row) for _, row in rated
    )
    viewers = (t("live.pad.you") if n == first else t("ratings.viewer", index=n) for n, _ in rated)
    names = {"viewers": ",".join(viewers), "films": ",".join(film_names())}
    return {"R": ";".join(cells), **names} if rated else {}


def _gather(page: str, answers: Mapping[int, Answer]) -> Gathered:
    if page == "ratings":
        tastes = map_of_tastes(_ratings(answers))
        given: dict[str, Any] = {"members": tuple(answers), "ratings": _ratings(answers)}
        if tastes is None:
            return Gathered([], np.empty((0, 2)), **given)
        placed = np.isfinite(tastes.viewers[:, 0])
        owners = np.array(list(answers))[placed].tolist()
        return Gathered(owners, tastes.viewers[placed], tastes=tastes, **given)
    owners = [member for member, answer in answers.items() for _ in answer.points]
    dots = np.array([point for answer in answers.values() for point in answer.points], dtype=float)
    return Gathered(owners, dots.reshape(-1, 2), _best_line(page, dots) if owners else None)


def _ratings(answers: Mapping[int, Answer]) -> Floats:
    given = np.array([each.ratings for each in answers.values()]).reshape(-1, RATINGS.films)
    return np.where(given == 0, np.nan, given)


def _best_line(page: str, dots: Floats) -> list[list[float]] | None:
    if page == "pca":
        axes = pca(dots)
        has_one = axes.rank and not axes.is_round
        return [axes.mean.tolist(), axes.components[0].tolist()] if has_one else None
    return fitted_line(dots).tolist() if np.ptp(dots[:, 0]) else None


def _beside_the_picture(
    state: PageState, poll: Poll, answers: Mapping[int, Answer], gathered: Gathered
) -> None:
    def open_on_page() -> None:
        visit().leave_lecture()
        if state.page == "ratings":
            viewers = [t("ratings.viewer", index=member) for member in answers]
            table = to_csv([t("ratings.viewers"), *film_names()], [viewers], _ratings(answers))
            take_table(t("live.table_name"), table)
        else:
            state.open(as_parameters(gathered))

    kind = "raters" if state.page == "ratings" else "points"
    with st.container(key="guess-count"):
        st.metric(t(f"live.{kind}"), len(gathered.dots))
    if gathered.line and state.page == "pca":
        st.markdown(t("live.explained", share=percent(pca(gathered.dots).ratios[0])))
    elif gathered.line:
        run, rise = gathered.line[1]
        st.markdown(t("live.slope", slope=number(rise / run)))
    st.caption(t("live.how_to_remove"))
    if state.page != "ratings" and len(gathered.dots) > limits.CLOUD_POINTS:
        st.caption(t("live.page_holds", limit=f"{limits.CLOUD_POINTS:,}"))
    with st.container(horizontal=True, gap="small"):
        about, is_empty = partial(moment, state), not len(gathered.dots)
        press(t("live.open_on_page"), "open-gathered", open_on_page, about=about, disabled=is_empty)
        clear_button(poll, 1)
