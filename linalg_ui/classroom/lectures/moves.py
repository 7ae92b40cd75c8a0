"""What the clicker does. A press that changes the page leaves a bookmark, for Back to open."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from linalg_core import InputError
from linalg_ui.classroom.lectures.position import (
    Position,
    go_to_scene,
    position,
    progress_of,
    store_progress,
)
from linalg_ui.classroom.lectures.progress import Progress, Script
from linalg_ui.classroom.lectures.tour import tour_after
from linalg_ui.classroom.live.roles import hosted_room, role
from linalg_ui.shell import sitemap
from linalg_ui.shell.address import EDITED, ROUND, THEN, visit
from linalg_ui.shell.links import link_to, parameters_of
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState

# A page's parameters, by scene and moment.
Bookmarks = dict[str, dict[str, str]]

_WITHOUT_A_CLASS = ScratchKey[Bookmarks](dict)
# The address of the scene that was left before its lecture was finished.
_LAST_PLACE = ScratchKey(str)


def present(name: str, place: int = 1) -> None:
    """Afresh, whatever was done to the lecture before."""
    _bookmarks().clear()
    go_to_scene(name, place)


def forward(
    state: PageState, here: Position, script: Script, on_reveal: Callable[[], None]
) -> None:
    progress, current = progress_of(state, here), visit()
    if following := progress.next(script):
        if following.is_revealed:
            _bookmarks()[f"{here.name} before"] = state.parameters()
            _change(state, _at_the_reveal(state))
            on_reveal()
        store_progress(state, following)
    elif here.place < here.count:
        _bookmarks()[f"{here.name} end"] = state.parameters() | {ROUND.name: str(progress.round)}
        _turn_to(here.lecture, here.place + 1, "start")
    elif state.sight.is_touring and (tour := tour_after(here.lecture)):
        present(tour)
    else:
        _go_on_to("practice" if state.sight.is_touring else "lectures")
        current.leave_lecture()
        current.site.scratch[_LAST_PLACE] = ""


def back(state: PageState, here: Position, script: Script) -> None:
    progress = progress_of(state, here)
    if earlier := progress.back(script):
        if progress.is_revealed:
            _change(state, _before_the_reveal(state, here))
        store_progress(state, earlier)
    elif here.place > 1:
        _bookmarks()[f"{here.name} start"] = state.parameters()
        _turn_to(here.lecture, here.place - 1, "end")


def leave(state: PageState) -> None:
    visit().leave_lecture()
    if state.page == sitemap.TEXT_SCENE:  # it has nothing to show without its lecture
        _go_on_to(sitemap.HOME if state.sight.is_touring else "lectures")


def _go_on_to(page: str) -> None:
    if hosted_room():  # the editor would show the class its answers
        visit().state_of("lectures")[EDITED] = ""
    visit().go_to(page)


def note_place(state: PageState, here: Position) -> None:
    if here.count > 1:
        visit().site.scratch[_LAST_PLACE] = link_to(state.page, visit().parameters(state))


def last_place() -> str:
    """Where the lecture can be taken up again, if anywhere."""
    if role().room or role().seat:
        return room.record.place if (room := hosted_room()) else ""
    return visit().site.scratch[_LAST_PLACE]


def _bookmarks() -> Bookmarks:
    room = hosted_room()
    return room.record.bookmarks if room else visit().site.scratch[_WITHOUT_A_CLASS]


def _turn_to(lecture: str, place: int, moment: str) -> None:
    go_to_scene(lecture, place)
    there = position()
    assert there is not None
    state, left = visit().state_of(there.scene.page), _bookmarks().pop(f"{there.name} {moment}", {})
    round_number = 2 if left.pop(ROUND.name, "") == "2" else 1
    if left:
        state.open(left)
    if moment == "end":
        _change(state, {} if left else _at_the_reveal(state))
        store_progress(state, Progress(round=round_number, is_revealed=True))


def _at_the_reveal(state: PageState) -> dict[str, str]:
    return parameters_of(visit().site[THEN], state.fields.values())


def _before_the_reveal(state: PageState, here: Position) -> dict[str, str]:
    """Without a bookmark, as after a reload, what the reveal changes goes back to the scene's."""
    defaults = {name: field.default for name, field in state.fields.items()}
    if (left := _bookmarks().pop(f"{here.name} before", None)) is not None:
        return defaults | left
    start = defaults | here.scene.parameters
    return {name: start[name] for name in _at_the_reveal(state) if name in start}


def _change(state: PageState, parameters: Mapping[str, str]) -> None:
    """Unlike following a link, this leaves an animation where it is."""
    for name, text in parameters.items():
        with suppress(InputError, KeyError):  # `then` was checked only as text
            if text != state.text(name):
                state[state.fields[name]] = state.fields[name].read(text)
