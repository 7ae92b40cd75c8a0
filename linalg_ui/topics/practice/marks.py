"""What short problems and staged ones share: a choice among options, and the words of a cause."""

from collections.abc import Callable, Mapping, Sequence

import streamlit as st

from linalg_core.practice.answers.matching import Typed
from linalg_core.practice.problem import UNKNOWN
from linalg_ui.shell.internals import session_value
from linalg_ui.text import t
from linalg_ui.widgets.answer_boxes import keep_in_step


def options(key: str, labels: Mapping[str, str], chosen: str) -> Callable[[], str]:
    keep_in_step(key, chosen if chosen in labels else None)
    st.radio(t("practice.answer"), list(labels), None, labels.__getitem__, key=key)
    return lambda: session_value(key) or ""


def cause_words(cause: str, typed: Sequence[Typed]) -> str:
    """Rounding comes up only where there is no better cause, and too few decimals were typed."""
    words = t(f"practice.cause.{cause}")
    is_coarse = any(n.places and not n.may_be_cut for part in typed for n in part.numbers)
    if is_coarse and cause in (UNKNOWN, "partly_right"):
        return f"{words} {t('practice.if_rounded')}"
    return words
