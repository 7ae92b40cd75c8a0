"""The current view as a link and a QR code, or as a scene of the visitor's lecture."""

import re
from io import BytesIO
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
import streamlit as st

from linalg_core import InputError
from linalg_ui.classroom.lectures.edits import extended
from linalg_ui.classroom.lectures.model import LONGEST_TEXT, Lecture, Scene
from linalg_ui.classroom.lectures.own import own_lecture
from linalg_ui.classroom.lectures.position import SHARED, position_on
from linalg_ui.classroom.lectures.ready import NAMES
from linalg_ui.classroom.live.roles import JOIN, role
from linalg_ui.shell import sitemap
from linalg_ui.shell.address import (
    GATHER,
    LANGUAGE,
    LECTURE,
    PREDICT,
    QUESTION,
    ROOM,
    SCENE,
    THEN,
    visit,
)
from linalg_ui.shell.internals import session_value
from linalg_ui.shell.links import address_of, link_to
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, t
from linalg_ui.widgets.press import press

# Beyond about 100 squares a side, a phone cannot resolve a code from across a room.
LONGEST_SCANNABLE = 800


_ADDED = ScratchKey[Scene | InputError | None](lambda: None)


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
        scannable(link)
        st.code(link, language=None, wrap_lines=True, height="content" if len(link) < 200 else 110)
        if "upload" in view.values():
            st.caption(t("upload.private"))
        if state.page in sitemap.SCENE_PAGES:
            _scene_form(state, link_to(state.page, view | site.parameters_for(GATHER)))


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
    if here and here.lecture in NAMES:
        return site.parameters_for(LECTURE, SCENE, THEN)
    question = here.scene.question if here else site[QUESTION]
    words = {QUESTION.name: question} if question else {}
    if here and not state.sight.has_takeaway:
        return words | {LECTURE.name: SHARED} | site.parameters_for(THEN)
    return words


def app_address(url: str, announced_host: str) -> str:
    """The root of the app as others would reach it, ending in a slash."""
    parts = urlsplit(url)
    # Community Cloud shows the app in a frame under /~/+/.
    path = re.sub(rf"(/~/\+)?(/({'|'.join(sitemap.ICONS)}))?/?$", "", parts.path, count=1)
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
        try:
            own_lecture().change(lambda lecture: extended(lecture, Lecture(scenes=(scene,))))
        except InputError as error:
            state.scratch[_ADDED] = error.without_frames()
        else:
            state.scratch[_ADDED] = scene

    with (
        st.expander(t("lectures.add_view")),
        st.form("add-scene", border=False, clear_on_submit=True),
    ):
        for part in ("question", "takeaway"):
            st.text_input(t(f"lectures.{part}"), max_chars=LONGEST_TEXT, key=f"new-{part}")
        press(
            t("lectures.add"),
            "add-scene",
            add,
            about=lambda: len(own_lecture().lecture.scenes),
            submits=True,
        )
        added, scenes = state.scratch[_ADDED], own_lecture().lecture.scenes
        if isinstance(added, InputError):
            st.error(explain(added))
        elif scenes and added == scenes[-1]:
            st.success(t("lectures.added", count=len(scenes)))
