"""The current view as a link and a QR code, or as a scene of the visitor's lecture."""

import re
from dataclasses import replace
from io import BytesIO
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
import streamlit as st

from linalg_core import InputError, limits
from linalg_ui.classroom.lectures.adding import add_scene, lecture_choice, scene_count, show_added
from linalg_ui.classroom.lectures.files import packed
from linalg_ui.classroom.lectures.model import Lecture, Scene
from linalg_ui.classroom.lectures.own import library
from linalg_ui.classroom.lectures.position import linked_question, position_on
from linalg_ui.classroom.live.roles import JOIN, role
from linalg_ui.shell import sitemap
from linalg_ui.shell.address import (
    GATHER,
    HEADLINE,
    LANGUAGE,
    LECTURE,
    PREDICT,
    ROOM,
    SCENE,
    SCENES,
    SHARED,
    THEN,
    TOUR,
    visit,
)
from linalg_ui.shell.internals import session_value
from linalg_ui.shell.links import address_of, link_to
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.press import press

# Beyond about 100 squares a side, a phone cannot resolve a code from across a room.
LONGEST_SCANNABLE = 800


# How many scenes the lecture has with the one that was just added, or why it was refused.
_ADDED = ScratchKey[int | InputError | None](lambda: None)


def share(state: PageState) -> None:
    box = st.popover(t("share.title"), icon=":material/qr_code_2:", key="share", on_change="rerun")
    if not box.open:
        state.scratch[_ADDED] = None
        return
    site, room = visit().site, role().room
    is_in_class = site[ROOM] and not (room and room.has_ended)
    view = state.shared_parameters() | site.parameters_for(PREDICT)
    shared = view | _question_of_scene(state) | site.parameters_for(LANGUAGE)
    link = app_root() + address_of(state.page, shared)
    with box, st.container(width=420):
        if is_in_class and state.sight.is_secret:  # whoever got the view could reveal it
            link = join_link(site[ROOM])
            st.markdown(t("share.joins"))
        offer_link(link)
        if "upload" in view.values():
            st.caption(t("upload.private"))
        if state.page in sitemap.SCENE_PAGES:
            _scene_form(state, link_to(state.page, view | site.parameters_for(GATHER)))


def offer_link(link: str) -> None:
    scannable(link)
    st.code(link, language=None, wrap_lines=True, height="content" if len(link) < 200 else 110)


def tour_address(lecture: Lecture) -> str:
    """It holds the whole lecture, so the server needs to keep nothing."""
    first, scenes = lecture.scenes[0], packed(lecture.renumbered())
    tour = {LECTURE.name: SHARED, TOUR.name: "1", SCENE.name: "1", SCENES.name: scenes}
    return app_root() + address_of(first.page, first.parameters | tour)


def scannable(link: str) -> None:
    """Its QR code, or why a phone could not use one."""
    if is_this_machine(urlsplit(link).hostname or ""):
        st.warning(t("share.unreachable"))
    elif len(link) > LONGEST_SCANNABLE:
        st.warning(t("share.too_long", length=f"{len(link):,}"))
    else:
        st.image(_qr_code(link), width="stretch", alt=t("share.code_alt"))


def app_root() -> str:
    return app_address(st.context.url or "", st.get_option("browser.serverAddress"))


def join_link(code: str) -> str:
    return app_root() + link_to(JOIN, {ROOM.name: code})


def _question_of_scene(state: PageState) -> dict[str, str]:
    """A ready scene is named, so that it reads in either language. Another is only in its author's
    browser, so its words go along.
    """
    site, here = visit().site, position_on(state)
    if here and not state.sight.has_own_headline:
        return site.parameters_for(LECTURE, SCENE, THEN)
    if here is None or (state.sight.has_takeaway and here.scene.link):
        question = here.scene.question if here else linked_question()
        return {HEADLINE.name: question} if question else {}
    scene = replace(here.written, id=1)
    if not state.sight.has_takeaway:
        others = {code: replace(words, takeaway="") for code, words in scene.translations.items()}
        scene = replace(scene, takeaway="", translations=others)
    held = {LECTURE.name: SHARED, SCENES.name: packed(Lecture(scenes=(scene,)))}
    return site.parameters_for(THEN) | held


def app_address(url: str, announced_host: str) -> str:
    """The root of the app as others would reach it, ending in a slash."""
    parts = urlsplit(url)
    # Community Cloud shows the app in a frame under /~/+/.
    path = re.sub(rf"(/~/\+)?(/({'|'.join(sitemap.PAGES)}))?/?$", "", parts.path, count=1)
    place = parts.netloc
    if is_this_machine(parts.hostname or "") and not is_this_machine(announced_host):
        place = f"{announced_host}:{parts.port}" if parts.port else announced_host
    return f"{parts.scheme}://{place}{path}/"


def is_this_machine(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host in ("", "localhost") or host.endswith(".localhost")


def _qr_code(link: str) -> bytes:
    png = BytesIO()
    segno.make(link, error="l", micro=False).save(png, kind="png", scale=8, border=4)
    return png.getvalue()


def _scene_form(state: PageState, link: str) -> None:
    def add() -> None:
        scene = Scene(link, session_value("new-question"), session_value("new-takeaway"))
        state.scratch[_ADDED] = add_scene(scene)

    with st.expander(t("lectures.add_view")):
        lecture_choice("adds-to")
        with st.form("add-scene", border=False, clear_on_submit=True):
            for part in ("question", "takeaway"):
                label = t(f"lectures.{part}")
                st.text_input(label, max_chars=limits.SCENE_CHARACTERS, key=f"new-{part}")
            label, waits = t("lectures.add"), not library().is_known
            press(label, "add-scene", add, about=scene_count, submits=True, disabled=waits)
        show_added(state.scratch[_ADDED])
