"""The invitation, the map of the course and the glossary."""

import streamlit as st

from linalg_core.matrix import Matrix
from linalg_ui.classroom.lectures.tour import tour_link
from linalg_ui.components.assets import asset
from linalg_ui.figures.palette import Colour
from linalg_ui.shell import sitemap
from linalg_ui.text import LANGUAGES, catalogue, t, words_under
from linalg_ui.topics.home.pictures import PHOTO, picture_of
from linalg_ui.widgets.readouts import markdown_table
from linalg_ui.writing.notation import tex_grid

_TOURS = {"eigenvalues": "eigenvalues", "singular_values": "svd", "data": "data"}
_FORMULAS = {
    "eigenvalues": r"Av = \lambda v, \quad A = Q \Lambda Q^{\top}",
    "singular_values": r"A = U \Sigma V^{\top} \approx U_k \Sigma_k V_k^{\top}",
    "data": r"\lambda = \sigma^2 / (n - 1)",
}


def send_styles() -> None:
    colours = "".join(_colour_rule(colour.name.lower()) for colour in Colour)
    st.html(f"<style>{asset('topics/home/home.css')}{colours}</style>")


def _colour_rule(name: str) -> str:
    light, dark = (st.get_option(f"theme.{mode}.{name}TextColor") for mode in ("light", "dark"))
    return f".stop-picture .{name} {{ color: light-dark({light}, {dark}); }}"


def invitation() -> None:
    with st.container(key="invitation", gap="xsmall"):
        st.header(t("home.question"), anchor=False)
        st.markdown(t("home.lead"))


def way_in(matrix: Matrix) -> None:
    """The matrix that is drawn, and the first tour."""
    with st.container(key="way-in", horizontal=True, vertical_alignment="center", gap="medium"):
        st.markdown(f"$A = {tex_grid(matrix.cells)}$", width="content")
        tour_link(_TOURS["eigenvalues"], t("home.start"))


def course_map() -> None:
    with st.container(key="course"):
        for section, stems in sitemap.SECTIONS.items():
            with st.container(key=f"section-{section}", gap="xsmall"):
                _signpost(section)
                with st.container(key=f"stops-{section}"):
                    for stem in stems:
                        _stop(stem)


def _signpost(section: str) -> None:
    with st.container(key=f"signpost-{section}", horizontal=True, vertical_alignment="center"):
        st.header(t(f"home.section.{section}"), anchor=False, width="content")
        if section in _FORMULAS:
            st.markdown(f"${_FORMULAS[section]}$", width="content")
        if section in _TOURS:
            tour_link(_TOURS[section], t("home.tour"))
    st.markdown(t(f"home.idea.{section}"))


def _stop(stem: str) -> None:
    with st.container(key=f"stop-{stem}", gap=None):
        # st.html would strip the SVG, and as an image it could not follow the theme.
        st.markdown(f'<div class="stop-picture">{picture_of(stem)}</div>', unsafe_allow_html=True)
        st.page_link(sitemap.page(stem), label=t(f"{stem}.title"))
        st.caption(t(f"{stem}.goal"))


def photo_credit() -> None:
    st.caption(t(f"image.about.{PHOTO}"))


def glossary() -> None:
    header = [*LANGUAGES.values(), t("home.meaning")]
    rows = [
        [*(catalogue(code)[f"glossary.term.{name}"] for code in LANGUAGES), meaning]
        for name, meaning in words_under("glossary.meaning").items()
    ]
    st.markdown(markdown_table(header, rows))
