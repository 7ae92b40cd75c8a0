"""A student's choice of problems, and the lecturer's corner with the seed and the sheets."""

import secrets
from contextvars import copy_context
from functools import partial
from typing import Any

import streamlit as st

from linalg_core.practice import COURSE_SEED, LEVELS, MIXED, TOPICS, practice_problem
from linalg_core.practice.progress import set_of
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
from linalg_ui.topics.practice.to_lecture import offer_concepts
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.download import download
from linalg_ui.widgets.press import press


def settings(state: PageState) -> None:
    topics = {name: t(f"practice.topic.{name}") for name in (MIXED, *TOPICS)}
    st.selectbox(
        t("practice.topic_label"),
        list(topics),
        format_func=topics.__getitem__,
        filter_mode=None,
        **_setting(state, TOPIC),
    )
    st.segmented_control(t("practice.level"), LEVELS, required=True, **_setting(state, LEVEL))
    with st.expander(t("practice.corner"), icon=":material/co_present:"):
        st.text_input(t("practice.seed"), max_chars=30, **_setting(state, SEED))
        st.caption(t("practice.seed_note"))
        reseed = partial(_choose, state, SEED, secrets.randbelow(10**5))
        press(t("practice.new_seed"), "new-seed", reseed, icon=":material/casino:")
        _sheets(state)
        offer_concepts(state)


def _choose(state: PageState, field: Field[Any], value: object) -> None:
    state.apply({field.name: str(value).strip() or COURSE_SEED, NUMBER.name: NUMBER.default})


def _setting(state: PageState, field: Field[Any]) -> dict[str, Any]:
    return synced(f"practice-{field.name}", state[field], partial(_choose, state, field))


def _sheets(state: PageState) -> None:
    numbers = set_of(state[NUMBER])
    topic = t(f"practice.topic.{state[TOPIC]}")
    subtitle = t("practice.sheet_of", topic=topic, level=state[LEVEL], seed=state[SEED])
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
            label = t(f"practice.{name}")
            download(label, later, f"{name}.html", "text/html", icon=":material/print:")
