"""Choosing a set of problems, and printing it."""

import secrets
from contextvars import copy_context
from functools import partial
from typing import Any

import streamlit as st

from linalg_core.practice import COURSE_SEED, LEVELS, MIXED, TOPICS, practice_problem
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.practice.fields import (
    LEVEL,
    NUMBER,
    SEED,
    TOPIC,
)
from linalg_ui.topics.practice.sheets import sheet
from linalg_ui.widgets.controls import synced

_SHEET_LENGTH = 10


def settings(state: PageState) -> None:
    def start(name: str, value: object) -> None:
        state.apply({name: str(value).strip() or COURSE_SEED, NUMBER.name: "1"})

    def setting(field: Field[Any]) -> dict[str, Any]:
        return synced(f"practice-{field.name}", state[field], partial(start, field.name))

    topics = {name: t(f"practice.topic.{name}") for name in (MIXED, *TOPICS)}
    st.selectbox(
        t("practice.topic_label"),
        list(topics),
        format_func=topics.__getitem__,
        filter_mode=None,
        **setting(TOPIC),
    )
    st.segmented_control(t("practice.level"), LEVELS, required=True, **setting(LEVEL))
    st.text_input(t("practice.seed"), max_chars=30, **setting(SEED))
    st.caption(t("practice.seed_note"))
    st.button(
        t("practice.new_set"),
        icon=":material/casino:",
        on_click=lambda: start(SEED.name, secrets.randbelow(10**5)),
    )
    first = state[NUMBER] - (state[NUMBER] - 1) % _SHEET_LENGTH
    numbers = range(first, first + _SHEET_LENGTH)
    subtitle = t(
        "practice.sheet_of", topic=topics[state[TOPIC]], level=state[LEVEL], seed=state[SEED]
    )
    chosen = state[SEED], state[TOPIC], state[LEVEL]

    def make(name: str) -> str:
        return sheet(
            [(n, practice_problem(*chosen, n)) for n in numbers], subtitle, key=name == "key"
        )

    st.caption(t("practice.to_print", first=numbers[0], last=numbers[-1]))
    with st.container(horizontal=True, gap="xsmall"):
        for name in ("worksheet", "key"):
            # Made later on another thread, which needs this one's language.
            later = partial(copy_context().run, make, name)
            st.download_button(
                t(f"practice.{name}"),
                later,
                f"{name}.html",
                "text/html",
                on_click="ignore",
                icon=":material/print:",
            )
