"""A scene without a link: a definition, a theorem or a question, in words alone."""

from math import sqrt

import streamlit as st

from linalg_ui.app.run import run
from linalg_ui.classroom import prediction
from linalg_ui.classroom.lectures.position import position_on
from linalg_ui.classroom.lesson import Taught
from linalg_ui.classroom.stage import Stage
from linalg_ui.shell import sitemap
from linalg_ui.shell.state import PageState
from linalg_ui.text import t

FIELDS = prediction.FIELDS


# The room that a line break and a choice with its bar take, in signs of the question.
_LINE, _CHOICE = 20, 30


def render(state: PageState) -> Taught:
    if (here := position_on(state)) is None:
        st.page_link(sitemap.page("lectures"), label=t("lectures.library"))
        return Taught()
    scene = here.scene
    words = "\n".join((scene.question, scene.takeaway, *scene.choices))
    signs = len(words) + _LINE * words.count("\n") + _CHOICE * (len(scene.choices) + 2 * scene.asks)
    # The more there is to show, the smaller page.css sets it.
    st.html(f"<style>:root {{ --root-of-signs: {sqrt(signs):.1f}; }}</style>")
    taught, _ = Stage(state).pose(lambda: None)
    return taught


if __name__ == "__main__":
    run()
