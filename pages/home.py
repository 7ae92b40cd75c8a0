"""The map of the course."""

import streamlit as st

from linalg_ui.shell import sitemap
from linalg_ui.shell.links import flag_field
from linalg_ui.shell.run import run
from linalg_ui.shell.state import PageState
from linalg_ui.text import LANGUAGES, catalogue, t, words_under
from linalg_ui.widgets.controls import fold
from linalg_ui.widgets.readouts import markdown_table

GLOSSARY = flag_field("glossary")
FIELDS = (GLOSSARY,)

_FORMULAS = {
    "eigenvalues": r"Av = \lambda v, \quad A = Q \Lambda Q^{\top}",
    "singular_values": r"A = U \Sigma V^{\top} \approx U_k \Sigma_k V_k^{\top}",
    "data": r"\lambda = \sigma^2 / (n - 1)",
}


def render(state: PageState) -> None:
    st.markdown(t("home.lead"))
    for column, (section, formula) in zip(
        st.columns(3, border=True), _FORMULAS.items(), strict=True
    ):
        with column:
            st.header(t(f"home.section.{section}"), anchor=False)
            st.markdown(f"${formula}$")
            st.markdown(t(f"home.idea.{section}"))
            for stem in sitemap.SECTIONS[section]:
                _stop(stem)
    stems = sitemap.SECTIONS["classroom"]
    for column, stem in zip(st.columns(len(stems), border=True), stems, strict=True):
        with column:
            _stop(stem)
    with fold(state, GLOSSARY, t("home.glossary"), "translate") as is_open:
        if is_open:
            st.markdown(_glossary())


def _stop(stem: str) -> None:
    with st.container(gap=None):
        label, icon = f"**{t(f'{stem}.title')}**", f":material/{sitemap.ICONS[stem]}:"
        st.page_link(sitemap.page(stem), label=label, icon=icon)
        st.caption(t(f"{stem}.goal"))


def _glossary() -> str:
    header = [*LANGUAGES.values(), t("home.meaning")]
    rows = [
        [*(catalogue(code)[f"glossary.term.{name}"] for code in LANGUAGES), meaning]
        for name, meaning in words_under("glossary.meaning").items()
    ]
    return markdown_table(header, rows)


if __name__ == "__main__":
    run()
