"""Choosing the picture: a built-in one, an upload or the camera's."""

import re
from dataclasses import replace
from urllib.parse import urlsplit

import streamlit as st

from linalg_core import InputError, limits
from linalg_core.applications.samples import PHOTO_FILES, PICTURES
from linalg_core.reading.pictures import Photo, read_photo, read_shrunk_photo, reading_cost
from linalg_ui.classroom.share import is_this_machine
from linalg_ui.classroom.stage import Stage
from linalg_ui.components.bridge import renderer
from linalg_ui.components.picture.parcels import PackedPicture
from linalg_ui.shell import budget
from linalg_ui.shell.links import choice_field, flag_field, whole_field
from linalg_ui.shell.memory import make_room
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.image.cache import built_in_picture, own_picture
from linalg_ui.widgets.controls import bound, toggle
from linalg_ui.widgets.layout import Slot, lazy_tool
from linalg_ui.widgets.upload import read_upload, receiving, uploader_in_popover

_OWN = "upload"
# The name that shrink.js gives a photo.
_SHRUNK = re.compile(r"shrunk-from-(\d{1,6})x(\d{1,6})\.\w+")

PICTURE = replace(choice_field("picture", (*PICTURES, _OWN), always=True), subject=True)
GREY = replace(flag_field("grey"), subject=True)
NOISE = replace(whole_field("noise", 0, 0, 80), subject=True)


PHOTO = ScratchKey[Photo | None](lambda: None)


def source(state: PageState) -> Photo | str:
    """The visitor's photo, or the name of a built-in picture. A link does not carry a photo."""
    if state[PICTURE] != _OWN:
        return state[PICTURE]
    return state.scratch[PHOTO] or PICTURE.default


def choose_picture(state: PageState, stage: Stage) -> PackedPicture:
    with stage.messages:
        _receive_photo(state, stage.tools)
    with (
        stage.more(GREY, NOISE)
        if state.sight.is_presenting or state.sight.is_touring
        else stage.controls
    ):
        toggle(state, GREY, t("image.grey"))
        st.slider(t("image.noise"), 0, 80, step=10, **bound(state, NOISE))
    if not state.sight.is_touring:  # a tour's words are about one picture
        with stage.example:
            _picker(state)
    if state[PICTURE] == _OWN and not state.scratch[PHOTO]:
        stage.messages.info(t("upload.not_in_link"))
    with stage.credits:
        return _chosen_picture(state, is_secret=state.sight.is_secret)


def _chosen_picture(state: PageState, *, is_secret: bool) -> PackedPicture:
    chosen = source(state)
    if isinstance(chosen, Photo):
        st.caption(t("upload.private"))
        if chosen.was_scaled:
            (width, height), (columns, rows) = chosen.original_size, chosen.size
            st.caption(t("image.scaled", before=f"{width}×{height}", after=f"{columns}×{rows}"))
        return own_picture(state, chosen, state[GREY], state[NOISE])
    if chosen in PHOTO_FILES or not is_secret:  # a photo's note is its credit; the rest are hints
        st.caption(t(f"image.about.{chosen}"))
    return built_in_picture(chosen, state[GREY], state[NOISE])


def _receive_photo(state: PageState, tools: Slot) -> None:
    def accept(name: str, data: bytes) -> None:
        if shrunk := _SHRUNK.fullmatch(name):
            photo = read_shrunk_photo(data, (int(shrunk[1]), int(shrunk[2])))
        else:
            photo = read_photo(data)
        state.scratch[PHOTO], state[PICTURE] = photo, _OWN

    with st.container(key="hidden-shrink"):
        renderer("components/picture/shrink.js")(key="shrink", data={"side": limits.PICTURE_SIDE})

    upload = tools.popover(
        t("editor.upload"),
        icon=":material/upload_file:",
        type="tertiary",
        key="upload",
        on_change="rerun",
    )
    with upload.container(key="photo-upload"):
        uploader_in_popover(state, t("image.upload"), "upload")
    if _may_use_camera() and (
        camera := lazy_tool(tools, t("image.camera"), "photo_camera", "camera")
    ):
        camera.camera_input(
            t("image.camera"),
            label_visibility="collapsed",
            **receiving(state, "camera", closes="camera"),
        )
    read_upload(state, accept, _affordable_cost)


def _may_use_camera() -> bool:
    """Browsers keep it from plain http, unless the server is on the same machine."""
    address = urlsplit(st.context.url or "")
    return address.scheme == "https" or is_this_machine(address.hostname or "")


def _affordable_cost(data: bytes) -> int:
    cost = reading_cost(data)
    if not (budget.always_fits(cost) or make_room(cost)):
        raise InputError("picture_beyond_memory")
    return cost


def _picker(state: PageState) -> None:
    labels = {name: t(f"image.picture.{name}") for name in (*PICTURES, _OWN)}
    has_own = state.scratch[PHOTO] or state[PICTURE] == _OWN
    st.selectbox(
        t("image.choose"),
        [name for name in labels if name != _OWN or has_own],
        format_func=labels.__getitem__,
        label_visibility="collapsed",
        filter_mode=None,
        **bound(state, PICTURE),
    )
