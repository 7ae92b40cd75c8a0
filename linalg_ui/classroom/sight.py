"""Works out what a visitor may see, from their place in a lecture and their part in a class."""

import streamlit as st

from linalg_ui.classroom.lectures.position import (
    position,
    position_on,
    predicts,
    progress_of,
    script_of,
    store_progress,
)
from linalg_ui.classroom.lectures.progress import Progress
from linalg_ui.classroom.lectures.ready import NAMES
from linalg_ui.classroom.live.roles import hosted_room, role
from linalg_ui.classroom.prediction import REVEALED
from linalg_ui.shell.address import PROJECTOR, TOUR, visit
from linalg_ui.shell.sight import Sight
from linalg_ui.shell.state import PageState


def follow_edits(state: PageState) -> None:
    """What follows for the scene from a change to its page."""
    here, room = position_on(state), hosted_room()
    if here is None and position():  # a link has carried the matrix to another page
        visit().leave_lecture()
    elif here and room and predicts(state) and not progress_of(state, here).is_revealed:
        poll = room.poll_of(here.name)
        if poll and poll.subject != state.subject():  # a new question, whose guesses are secret
            store_progress(state, Progress())


def sight_of(state: PageState) -> Sight:
    site, here, seat = visit().site, position_on(state), role().seat
    is_asking = predicts(state) and not state[REVEALED]
    is_embedded = bool(st.context.is_embedded)
    if here is None:
        # A student who explores the scene's page gets its answer no sooner than the projector.
        is_ahead = seat is not None and seat.slide.page == state.page and not seat.slide.is_revealed
        return Sight(is_asking=is_asking, withholds_answer=is_ahead, is_embedded=is_embedded)
    progress = progress_of(state, here)
    # A page's prediction has a picture of its own, but a lecturer's question stands by the page's.
    withholds = not progress.is_revealed and (here.scene.asks or not is_asking)
    return Sight(
        is_asking=is_asking,
        withholds_answer=withholds,
        has_takeaway=progress.is_revealed,
        asks_the_room=script_of(state, here).asks_the_room,
        is_presenting=site[PROJECTOR],
        is_touring=site[TOUR],
        has_own_headline=here.lecture not in NAMES,
        is_embedded=is_embedded,
        waits_for_clicker=withholds and site[PROJECTOR] and not (progress.steps or is_asking),
    )
