"""Keeps the browser's address and the visitor's state in step."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from linalg_core import limits
from linalg_ui.links import Field, choice_field, flag_field, whole_field
from linalg_ui.state import PageState
from linalg_ui.text import LANGUAGES

# Empty means the browser's language.
LANGUAGE = choice_field("lang", ("", *LANGUAGES))
PREDICT = flag_field("predict")
PROJECTOR = flag_field("projector")
LECTURE = choice_field("lecture", ("", "eigenvalues", "svd", "data", "own"))
SCENE = whole_field("scene", 1, 1, limits.SCENES)
TAKEAWAY = flag_field("takeaway")
# These hold on every page.
SITE_FIELDS: tuple[Field[Any], ...] = (LANGUAGE, PREDICT, PROJECTOR, LECTURE, SCENE, TAKEAWAY)

# Added by mail and chat services, and no fault of the link.
_TRACKERS = ("utm_", "fbclid", "gclid", "embed")


@dataclass(eq=False)
class Visit:
    """All that one visitor has open."""

    site: PageState = field(default_factory=lambda: PageState("site", SITE_FIELDS))
    pages: dict[str, PageState] = field(default_factory=dict)
    current: str | None = None
    seen: deque[int] = field(default_factory=lambda: deque(maxlen=64))

    def forget(self) -> None:
        """Let go of everything, uploads above all."""
        for state in (self.site, *self.pages.values()):
            state.scratch.clear()
            state.forget_results()

    def read_site_settings(self) -> None:
        settings = {k: v for k, v in _address().items() if k in self.site.fields}
        if _address() and self._is_new_address():
            self.site.open(settings)

    def state_of(self, page: str, fields: Iterable[Field[Any]]) -> PageState:
        if page not in self.pages:
            self.pages[page] = PageState(page, fields)
        return self.pages[page]

    def enter(self, page: str, fields: Iterable[Field[Any]]) -> PageState:
        """The page's state. An address without parameters, as in the menu, keeps the last one."""
        state = self.state_of(page, fields)
        parameters = {k: v for k, v in _address().items() if k not in self.site.fields}
        if parameters and (page != self.current or self._is_new_address()):
            state.open(parameters)
        self.current = page
        self._remember(_address())
        return state

    def parameters(self, state: PageState) -> dict[str, str]:
        return state.parameters() | self.site.parameters()

    def write_address(self, state: PageState) -> None:
        """Each write is an entry in the history. A broken link stays, so that it can be mended."""
        parameters = self.parameters(state)
        if parameters != _address() and not state.problems:
            self._remember(parameters)
            st.query_params.from_dict(parameters)

    def _is_new_address(self) -> bool:
        # A quick second edit arrives with the address from before the first. Only Back and
        # Forward mean to return to one that has been seen.
        context = get_script_run_ctx()
        travelled = context is not None and context.is_history_navigation
        return travelled or _fingerprint(_address()) not in self.seen

    def _remember(self, parameters: dict[str, str]) -> None:
        if _fingerprint(parameters) not in self.seen:
            self.seen.append(_fingerprint(parameters))


def visit() -> Visit:
    if "visit" not in st.session_state:
        st.session_state["visit"] = Visit()
    current: Visit = st.session_state["visit"]
    return current


def _address() -> dict[str, str]:
    return {k: v for k, v in st.query_params.to_dict().items() if not k.startswith(_TRACKERS)}


def _fingerprint(parameters: dict[str, str]) -> int:
    return hash(frozenset(parameters.items()))
