"""A picture rebuilt from its first k layers."""

import math
from dataclasses import replace

import streamlit as st

from linalg_core.guesses import CLEAR_DECIBELS, rank_when_clear
from linalg_core.reading.pictures import Photo, read_photo
from linalg_core.samples import PHOTO_FILES, PICTURES
from linalg_ui import input_code, questions, shell, snippets
from linalg_ui.components.rank_view import PackedPicture, rank_view, send_remaining_layers
from linalg_ui.figures.spectrum import channel_spectra, error_by_rank, running_total
from linalg_ui.links import choice_field, flag_field, whole_field
from linalg_ui.notation import number, percent
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets import prediction
from linalg_ui.widgets.controls import bound, fitting_rank, toggle
from linalg_ui.widgets.layout import Slot, chart, notice, stage
from linalg_ui.widgets.pictures import built_in_picture, own_picture
from linalg_ui.widgets.take_away import CODE, take_away
from linalg_ui.widgets.theory import THEORY, theory
from linalg_ui.widgets.upload import read_upload, receiving

_OWN = "upload"

PICTURE = choice_field("picture", (*PICTURES, _OWN), always=True)
K = whole_field("k", 20, 1, 1024)
GREY = flag_field("grey")
NOISE = whole_field("noise", 0, 0, 80)
FIELDS = (PICTURE, K, GREY, NOISE, CODE, THEORY, *prediction.FIELDS)


def render(state: PageState) -> None:
    inputs, view = stage((21, 79))
    with inputs:
        picture = _choose(state)
    k = fitting_rank(state, K, len(picture.energy))
    with view:
        verdict = st.container()
        original, question = (
            st.columns((3, 2)) if prediction.is_asking(state) else (verdict, verdict)
        )
    if prediction.hides_answer(state, lambda: _question(state, picture), original, question):
        return
    with view:
        rank_view(state, picture, K)
    if not state.withholds_answer:
        _answer(state, picture, k, view)
    send_remaining_layers(state, picture)


def _answer(state: PageState, picture: PackedPicture, k: int, view: Slot) -> None:
    with view:
        notice(_sentence(picture))
    *noisy, spectrum, energy = st.columns(2 if picture.errors is None else 3)
    if picture.errors is not None:
        with noisy[0]:
            chart(error_by_rank(picture.errors, k), t("image.error_alt"))
    with spectrum:
        chart(channel_spectra(picture.singular_values, k), t("svd.spectrum_alt"))
    with energy:
        chart(
            running_total(picture.energy, k, t("svd.rank_axis"), t("svd.energy")),
            t("svd.energy_alt"),
        )
    _take_away(state, k)
    theory(state)


def _choose(state: PageState) -> PackedPicture:
    def accept(_name: str, data: bytes) -> None:
        state.scratch["photo"], state[PICTURE] = read_photo(data), _OWN

    chooser = st.container()
    st.file_uploader(t("image.upload"), **receiving(state, "file"))
    camera = st.popover(
        t("image.camera"), icon=":material/photo_camera:", key="camera", on_change="rerun"
    )
    if camera.open:  # only then is the browser asked for the camera
        camera.camera_input(
            t("image.camera"),
            label_visibility="collapsed",
            **receiving(state, "camera", closes="camera"),
        )
    read_upload(state, accept)
    photo: Photo | None = state.scratch.get("photo")
    labels = {name: t(f"image.picture.{name}") for name in (*PICTURES, _OWN)}
    with chooser:
        options = [name for name in labels if name != _OWN or photo or state[PICTURE] == _OWN]
        st.selectbox(
            t("image.choose"),
            options,
            format_func=labels.__getitem__,
            label_visibility="collapsed",
            filter_mode=None,
            **bound(state, PICTURE),
        )
        grey = toggle(state, GREY, t("image.grey"))
        noise = st.slider(t("image.noise"), 0, 80, step=10, **bound(state, NOISE))
    if state[PICTURE] == _OWN and photo:
        st.caption(t("upload.private"))
        if photo.was_scaled:
            (width, height), (rows, columns) = photo.original_size, photo.pixels.shape[:2]
            st.caption(t("image.scaled", before=f"{width}×{height}", after=f"{columns}×{rows}"))
        return own_picture(state, photo, grey, noise)
    name = PICTURE.default if state[PICTURE] == _OWN else state[PICTURE]
    if state[PICTURE] == _OWN:
        st.info(t("upload.not_in_link"))
    if name in PHOTO_FILES or not (
        prediction.is_asking(state) or state.withholds_answer
    ):  # the rest are hints
        st.caption(t(f"image.about.{name}"))
    return built_in_picture(name, grey, noise)


def _question(state: PageState, picture: PackedPicture) -> prediction.Question:
    def show_that_rank(guess: float) -> None:
        state[K] = min(max(round(guess), 1), len(picture.energy))

    numbers = math.prod(picture.facts[name] for name in ("height", "width", "channels"))
    return replace(
        questions.a_number(
            "clear", rank_when_clear(picture.singular_values, numbers), decibels=CLEAR_DECIBELS
        ),
        picture=lambda: st.image(picture.png, width="stretch", alt=t("image.view.original")),
        on_number=show_that_rank,
    )


def _take_away(state: PageState, k: int) -> None:
    photo: Photo | None = state.scratch.get("photo")
    if state[PICTURE] == _OWN and photo:
        source = input_code.own_picture_code()
        attachment = input_code.picture_attachment(photo.pixels)
    else:
        name = PICTURE.default if state[PICTURE] == _OWN else state[PICTURE]
        source, attachment = input_code.built_in_picture_code(name), None
    take_away(
        state,
        lambda: snippets.image_code(source, state[GREY], state[NOISE], k),
        attachment=attachment,
    )


def _sentence(picture: PackedPicture) -> str:
    rank, most = picture.facts["rank"], len(picture.energy)
    if (errors := picture.errors) is not None:
        best = int(errors.argmin())
        if errors[best] > 0.98 * errors[-1]:
            return t("image.notice.noise_stays")
        return t(
            "image.notice.denoised",
            best=best + 1,
            least=number(errors[best], 1),
            noisy=number(errors[-1], 1),
        )
    if rank <= 5 and rank < most:
        return t("image.notice.low_rank", rank=rank)
    enough = int((picture.energy < 0.99).sum()) + 1
    return t("image.notice.general", first=percent(picture.energy[0]), enough=enough, most=most)


if __name__ == "__main__":
    shell.run()
