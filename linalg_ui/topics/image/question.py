"""What is asked when predicting comes first."""

import math
from dataclasses import replace

import streamlit as st

from linalg_core.practice.guesses import CLEAR_DECIBELS, rank_when_clear
from linalg_ui.classroom.question import Question
from linalg_ui.classroom.questions import a_number
from linalg_ui.components.picture.parcels import PackedPicture
from linalg_ui.shell.internals import served
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t


def when_clear(state: PageState, picture: PackedPicture, rank: Field[int]) -> Question:
    def show_that_rank(guess: float) -> None:
        state[rank] = min(max(round(guess), 1), len(picture.energy))

    def show_original() -> None:
        # Given the bytes, st.image would convert them to a JPEG in every run.
        address, alt = served(picture.cargo().original.body), t("image.view.original")
        st.html(f'<img src="{address}" alt="{alt}" style="width: 100%">')

    numbers = math.prod(picture.facts[name] for name in ("height", "width", "channels"))
    truth = rank_when_clear(picture.singular_values, numbers)
    return replace(
        a_number("image.ask.clear", truth, decibels=CLEAR_DECIBELS),
        picture=show_original,
        on_number=show_that_rank,
    )
