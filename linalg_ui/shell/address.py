"""Keeps the browser's address and the visitor's state in step.

Python says which address it shows, and `address.js` alone writes the history. The address comes
the other way when a session starts, when a link or the menu is used, and on Back and Forward.
"""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from linalg_core import limits
from linalg_core.reading.class_code import read_code
from linalg_ui.shell import sitemap
from linalg_ui.shell.echoes import Echoes
from linalg_ui.shell.internals import keys_sent_by_browser, raw_query, session_value
from linalg_ui.shell.links import (
    IN_FRAGMENT,
    Field,
    address_of,
    choice_field,
    flag_field,
    parameters_of,
    pattern_field,
    split_link,
    text_field,
    whole_field,
)
from linalg_ui.shell.state import PageState
from linalg_ui.text import LANGUAGES, language

# Empty means the browser's language.
LANGUAGE = choice_field("lang", ("", *LANGUAGES))
PREDICT = flag_field("predict")
PROJECTOR = flag_field("projector")
# The visitor's first lecture has this name, and each further one has it with a number.
OWN = "own"
_OWN_NAME = f"{OWN}(-[0-9a-f]{{1,16}})?"
# The lecture that `scenes` holds whole.
SHARED = "shared"
_LECTURES = ("eigenvalues", "svd", "data", OWN, SHARED)
LECTURE = pattern_field("lecture", "|".join((*_LECTURES, _OWN_NAME)), _LECTURES)
SCENES = text_field("scenes", 2048 * limits.LECTURE_KILOBYTES)
TOUR = flag_field("tour")
SCENE = whole_field("scene", 1, 1, limits.SCENE_IDS)
TAKEAWAY = flag_field("takeaway")
# The worked steps shown so far or, in a scene that asks the room, 1 while its guesses are shown.
SHOWN = whole_field("shown", 0, 0, 1000)
# Parameters that a scene's page takes when its takeaway is revealed.
THEN = text_field("then", 200)
# A scene's question, in a link that has left its lecture: as plain text, or as markup.
QUESTION = text_field("question", limits.SCENE_CHARACTERS)
HEADLINE = text_field("headline", limits.SCENE_CHARACTERS)
# The lecture and the scene whose view is being changed on this page.
VIEW_OF = pattern_field("view_of", rf"{_OWN_NAME}\.[0-9]{{1,4}}", [f"{OWN}.1"])
# The same on the page for editing them.
EDITED = pattern_field("edit", _OWN_NAME, [OWN])
OPEN_SCENE = whole_field("open", 0, 0, limits.SCENE_IDS)
# A live class: its code, how often the question has been put, and whether the room gives the data.
ROOM = Field("room", "", read_code, str)
ROUND = whole_field("round", 1, 1, 2)
GATHER = flag_field("gather")
# A scene's own question is asked beside the page's whole picture, which may answer it.
FULL_PICTURE = flag_field("full_picture")
LECTURE_FIELDS: tuple[Field[Any], ...] = (
    *(LECTURE, SCENES, TOUR, SCENE, TAKEAWAY, SHOWN, THEN),
    *(QUESTION, HEADLINE, ROUND, GATHER, FULL_PICTURE),
)
# These hold on every page.
SITE_FIELDS: tuple[Field[Any], ...] = (LANGUAGE, PREDICT, PROJECTOR, ROOM, VIEW_OF, *LECTURE_FIELDS)

_PAGE = "page"


@dataclass(eq=False)
class Visit:
    """All that one visitor has open."""

    site: PageState = field(default_factory=lambda: PageState("site", SITE_FIELDS))
    pages: dict[str, PageState] = field(default_factory=dict)
    current: str | None = None
    echoes: Echoes = field(default_factory=Echoes)
    cached_messages: set[str] = field(default_factory=set)
    runs: int = 0
    last_whole_run: int = 0
    """The last that was not cut short."""
    gesture: int = 0
    """The browser's number for the drag or the Play that asked for this run, if one did."""
    has_scripts: bool = False
    """One of the components' scripts has reported, so the browser has them all."""
    awaits_fragment: bool = False
    """The address is a long one, whose parameters only the browser can see."""
    in_browser: frozenset[str] = frozenset()
    """The widgets that the browser had when it asked for this run."""
    catch_ups: list[Callable[[], bool]] = field(default_factory=list)
    """Each takes what was done to a `left_over` widget, and says whether there was anything."""
    put_off: list[Callable[[], None]] = field(default_factory=list)
    """Elements that wait for the picture."""
    _destination: str | None = None
    _travelled_to: str | None = None
    _as_typed: dict[str, str] = field(default_factory=dict)
    _seen: deque[int] = field(default_factory=lambda: deque(maxlen=64))

    @property
    def left_over(self) -> frozenset[str]:
        """In a session's first run, the widgets that the browser still has from an expired one."""
        return self.in_browser if self.runs == 1 else frozenset()

    def forget(self) -> None:
        """Let go of everything, uploads above all."""
        for state in (self.site, *self.pages.values()):
            state.scratch.clear()
            state.forget_results()

    def state_of(self, page: str) -> PageState:
        if page not in self.pages:
            self.pages[page] = PageState(page, sitemap.module_of(page).FIELDS)
        return self.pages[page]

    def start_run(self) -> None:
        """The site's settings come first, since the menu needs the language."""
        self.in_browser = keys_sent_by_browser()
        self.runs, self.catch_ups, self.put_off = self.runs + 1, [], []
        self.echoes.collect_receipt()
        if self._travelled_to is not None:
            self._restore(self._travelled_to)
        parameters = parameters_of(raw_query())
        if parameters and self.is_new(parameters) and self._destination is None:
            self._open_site(parameters)

    def enter(self, page: str) -> PageState:
        """The state of the page that was asked for, unless the visitor is bound elsewhere."""
        if page != self.current and self.echoes.is_echo(_PAGE, page):
            self._destination = self._destination or self.current
        if self._destination not in (None, page):
            self.echoes.expect(_PAGE, page)
            st.switch_page(sitemap.page(self._destination))
        state = self.state_of(page)
        if self._destination is None:
            self._read_address(state)
        self.current, self._destination = page, None
        return state

    def take_gesture(self) -> int:
        gesture, self.gesture = self.gesture, 0
        return gesture

    def go_to(self, page: str) -> None:
        self._destination = page

    def open(self, page: str, parameters: dict[str, str]) -> None:
        """Goes to this view. The site's settings stay, whatever the parameters say of them."""
        self._open(self.state_of(page), parameters)
        self.go_to(page)

    def travel(self, link: str) -> None:
        """Followed after every other callback: an edit in the same message was made before it."""
        self._travelled_to = link

    def leave_lecture(self) -> None:
        if self.site[LECTURE] or self.site[QUESTION] or self.site[HEADLINE]:
            self.site.apply({each.name: each.default for each in (*LECTURE_FIELDS, PREDICT)})

    def parameters(self, state: PageState) -> dict[str, str]:
        return state.parameters() | self.site.parameters()

    def write_address(self, state: PageState) -> str:
        """The address to show. A broken link stays as it was typed, so that it can be mended."""
        is_broken = state.problems or self.awaits_fragment
        address = address_of(state.page, self._as_typed if is_broken else self.parameters(state))
        # Streamlit sends its copy to a new session, and to Community Cloud's address bar.
        query = parameters_of(address.partition("#")[0].partition("?")[2])
        self._remember(query)
        # In a first run address.js has yet to load, and Streamlit would add an entry of its own.
        if self.runs > 1 and query != parameters_of(raw_query()):
            st.query_params.from_dict(query)
        return address

    def _read_address(self, state: PageState) -> None:
        """An address without parameters, as in the menu, keeps the page as it was left."""
        query = parameters_of(raw_query())
        has_moved = state.page != self.current
        if has_moved and query.keys() & {LECTURE.name, QUESTION.name, HEADLINE.name}:
            self._open_site(query)  # `start_run` passes over a link that it has seen
        elif has_moved:
            self.leave_lecture()
        if has_moved or self.is_new(query):
            self.awaits_fragment = query == IN_FRAGMENT
            if self.awaits_fragment:
                self._as_typed = query
            elif query.keys() - self.site.fields:
                self._open(state, parameters_of(raw_query(), state.fields.values()))
        self._remember(query)

    def _restore(self, link: str) -> None:
        """Back and Forward restore a whole address: what it leaves out is at its default."""
        page, query = split_link(link)
        page = page if page in sitemap.PAGES else sitemap.HOME
        state = self.state_of(page)
        parameters = parameters_of(query, state.fields.values())
        if parameters != self.parameters(state):
            self._open_site(parameters)
            self._open(state, parameters)
        self.awaits_fragment, self._travelled_to = False, None
        self.go_to(page)

    def _open_site(self, parameters: dict[str, str]) -> None:
        self.site.open({k: v for k, v in parameters.items() if k in self.site.fields})

    def _open(self, state: PageState, parameters: dict[str, str]) -> None:
        self._as_typed = parameters
        state.open({k: v for k, v in parameters.items() if k not in self.site.fields})

    def is_new(self, query: Mapping[str, str]) -> bool:
        """A quick second edit arrives with the address from before the first."""
        return _fingerprint(query.items()) not in self._seen

    def _remember(self, query: Mapping[str, str]) -> None:
        if self.is_new(query):
            self._seen.append(_fingerprint(query.items()))


def visit() -> Visit:
    current: Visit | None = session_value("visit")
    if current is None:
        current = st.session_state["visit"] = Visit()
    return current


def speak_language() -> None:
    """Each run starts in English."""
    browser = (st.context.locale or "").split("-")[0].lower()
    language.set(visit().site[LANGUAGE] or (browser if browser in LANGUAGES else "en"))


def _fingerprint(items: Iterable[tuple[str, str]]) -> int:
    return hash(frozenset(items))
