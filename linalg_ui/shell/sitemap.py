"""The pages, in the order of the course."""

from importlib import import_module
from types import ModuleType

import streamlit as st

from linalg_ui.text import t

HOME = "home"
SECTIONS = {
    "eigenvalues": {"eigen": "open_in_full", "symmetric": "flip", "power_method": "autorenew"},
    "singular_values": {
        "svd": "layers",
        "image": "image",
        "ratings": "star",
        "applications": "hub",
    },
    "data": {"pca": "scatter_plot", "least_squares": "trending_up"},
    "practice": {"practice": "edit"},
    "classroom": {"lectures": "co_present", "join": "groups"},
}
ICONS = {HOME: "map"} | {stem: icon for pages in SECTIONS.values() for stem, icon in pages.items()}

SCENE_PAGES = tuple(stem for stem in ICONS if stem not in (HOME, "lectures", "join"))
# Where a scene without a link is shown. It is in no menu.
TEXT_SCENE = "scene"
PAGES = (*ICONS, TEXT_SCENE)


def module_of(stem: str) -> ModuleType:
    """By name, because pages import this package and not the other way round."""
    return import_module(f"pages.{stem}")


def page(stem: str) -> st.Page:
    """The menu entry, with nothing to run: the shell draws the page itself.

    It has no icon, since the browser would fetch that from Google as the tab's icon.
    """
    return st.Page(
        lambda: None,
        title=t(f"{stem}.title"),
        url_path=stem,
        default=stem == HOME,
        visibility="hidden" if stem == TEXT_SCENE else "visible",
    )


def menu() -> dict[str, list[st.Page]]:
    """A section of one page is a plain link, and Streamlit puts those first."""
    entries = {"": [page(HOME), page(TEXT_SCENE)]}
    for name, stems in SECTIONS.items():
        heading = t(f"home.section.{name}") if len(stems) > 1 else ""
        entries.setdefault(heading, []).extend(map(page, stems))
    return entries
