"""The button that turns a lecture into a live class."""

from linalg_ui.classroom.live.roles import role
from linalg_ui.shell.address import EDITED, LECTURE, PROJECTOR, visit
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.press import press

# The lecture that the lobby will begin.
UP_NEXT = Field("next", "", LECTURE.read, str)


def start_button(state: PageState, lecture: str, *, disabled: bool = False) -> None:
    def start() -> None:
        state[EDITED] = ""  # the lobby is projected, and the editor shows the answers
        role().wants_class, state[UP_NEXT], visit().site[PROJECTOR] = True, lecture, True

    if role().room is None:  # the answers of one that has ended are still to be had
        press(t("live.start"), f"start-class-{lecture}", start, disabled=disabled)
