"""What surrounds every page: language, menu, heading, link and the last line of defence."""

import logging
from functools import cache

import streamlit as st

from linalg_core import InputError
from linalg_ui import process, sitemap
from linalg_ui.address import LANGUAGE, PREDICT, PROJECTOR, SCENE, Visit, visit
from linalg_ui.components.assets import asset
from linalg_ui.components.bridge import mount
from linalg_ui.figures.base import enlarged
from linalg_ui.lectures.own import shared_with_browser
from linalg_ui.lectures.presenter import scene_bar
from linalg_ui.state import PageState
from linalg_ui.text import LANGUAGES, explain, language, literal, t
from linalg_ui.widgets.controls import synced, toggle
from linalg_ui.widgets.prediction import REVEALED
from linalg_ui.widgets.share import share

_log = logging.getLogger(__name__)


def run() -> None:
    current = visit()
    current.read_site_settings()
    language.set(current.site[LANGUAGE] or _browser_language())
    stem = st.navigation(sitemap.menu(), position="top").url_path or sitemap.HOME
    # An emoji or Material icon would be fetched from another host.
    st.set_page_config(f"{t(f'{stem}.title')} · Linalg Explorer", asset("icon.svg"), layout="wide")
    enlarged.set(current.site[PROJECTOR])
    st.html(_styles(enlarged.get(), t("upload.choose")))
    try:
        _show(current, stem)
    except Exception:  # Community Cloud shows tracebacks whatever the configuration says
        _log.exception("Page %s failed", stem)
        st.error(t("shell.unexpected"))
    process.look_after(current)


@cache
def _styles(projector: bool, choose_file: str) -> str:
    """On one line, since Streamlit tidies it line by line in every run."""
    sheets = asset("shell.css") + asset("projector.css") * projector
    return f'<style>{" ".join(sheets.split())} :root {{ --choose-file: "{choose_file}"; }}</style>'


def _show(current: Visit, stem: str) -> None:
    page = sitemap.module_of(stem)
    state = current.enter(stem, page.FIELDS)
    _heading(current, state)
    mount(
        "page.js",
        current.site,
        {"lecture": shared_with_browser()},
        place=f"{stem} {current.site[SCENE]}",
    )
    notices = st.container(key="notices")
    with notices:
        scene_bar(state)
    current.write_address(state)
    try:
        page.render(state)
    except InputError as error:
        st.error(explain(error))
    with notices:
        _link_problems(current.site, state)
    current.write_address(state)


def _browser_language() -> str:
    code = (st.context.locale or "").split("-")[0].lower()
    return code if code in LANGUAGES else "en"


def _heading(current: Visit, state: PageState) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="heading"):
        st.title(t(f"{state.page}.heading"), anchor=False, width="stretch")
        if REVEALED.name in state.fields:
            toggle(current.site, PREDICT, t("predict.switch"))
        toggle(current.site, PROJECTOR, t("shell.projector"))
        share(state)
        st.segmented_control(
            t("shell.language"),
            list(LANGUAGES),
            format_func=LANGUAGES.__getitem__,
            required=True,
            label_visibility="collapsed",
            **synced("language", language.get(), lambda code: current.site.apply({"lang": code})),
        )


def _link_problems(*states: PageState) -> None:
    for state in states:
        for name, error in list(state.problems.items())[:5]:
            message = t("shell.broken_link", name=literal(name[:20]), cause=explain(error))
            st.warning(message, icon=":material/link_off:")
