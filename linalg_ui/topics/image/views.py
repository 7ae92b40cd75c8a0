"""The sentence and the charts of the picture page."""

import streamlit as st

from linalg_ui.components.picture.parcels import PackedPicture
from linalg_ui.figures.spectrum import running_total
from linalg_ui.text import t
from linalg_ui.topics.image.figures import channel_spectra, error_by_rank
from linalg_ui.widgets.layout import chart, notice
from linalg_ui.writing.notation import number, percent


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


def answer(picture: PackedPicture) -> None:
    notice(_sentence(picture))


def layer_answer(picture: PackedPicture) -> None:
    notice(t("image.notice.layer"))
    if picture.facts["channels"] > 1:
        st.caption(t("image.three_layers"))


def spectrum(picture: PackedPicture, k: int) -> None:
    chart(channel_spectra(picture.singular_values, k), t("svd.spectrum_alt"))


def totals(picture: PackedPicture, k: int) -> None:
    with st.grid(2, min_column_width=300):
        if picture.errors is not None:
            chart(error_by_rank(picture.errors, k), t("image.error_alt"))
        energy = picture.energy.astype("f4")  # half the bytes
        total = running_total(energy, k, t("svd.rank_axis"), t("svd.energy"))
        chart(total, t("svd.energy_alt"))
