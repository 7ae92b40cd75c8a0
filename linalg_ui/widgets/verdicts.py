"""A verdict on a student's own answer, in words."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import streamlit as st

from linalg_core.checking import Verdict
from linalg_ui.text import t, words_under
from linalg_ui.writing.notation import tex, tex_equals, tex_point

_SYMBOLS = {"S": "Σ", "x": "x̂"}
_MOST_ENTRIES_SHOWN = 6
# A typed decimal is quoted with all its digits.
_TYPED_PLACES = 12


def show_verdict(verdict: Verdict, task: str) -> None:
    opening = t("check.right" if verdict.is_right else "check.wrong")
    show, icon = (st.success, "check") if verdict.is_right else (st.warning, "close")
    show(f"{opening} {verdict_words(verdict, task)}", icon=f":material/{icon}:")


def verdict_words(verdict: Verdict, task: str, symbols: Mapping[str, str] = _SYMBOLS) -> str:
    """A `task` has its own words for a right answer, and may have them for any other finding.

    `symbols` are what the reader calls the factors, where that is not what the verdict does.
    """
    values = _values(verdict, symbols)
    own = words_under(f"check.{task}")
    keys = [f"{verdict.finding}_{verdict.factor}", verdict.finding]
    key = next((f"check.{task}.{k}" for k in keys if k in own), f"check.finding.{verdict.finding}")
    remarks = [t(f"check.remark.{remark}", **values) for remark in verdict.remarks]
    return " ".join([t(key, **values), *remarks])


def _values(verdict: Verdict, symbols: Mapping[str, str]) -> dict[str, str]:
    values = {name: _written(name, value) for name, value in verdict.details.items()}
    values["factor"] = verdict.factor
    values = {name: symbols.get(text, text) for name, text in values.items()}
    values["vector"] = {"U": "u", "Q": "q"}.get(values["factor"], "v")
    if verdict.columns:
        *earlier, last = map(str, verdict.columns)
        values |= {"column": last, "earlier": ", ".join(earlier)}
    return values


def _written(name: str, value: Any) -> str:
    if isinstance(value, str | int):
        return str(value)
    if isinstance(value, np.ndarray):
        shown = tex_point(value[:_MOST_ENTRIES_SHOWN])
        is_cut = len(value) > _MOST_ENTRIES_SHOWN
        return shown.removesuffix(r"\right)") + r",\ \dots\right)" if is_cut else shown
    if name in ("square", "dot"):
        return tex_equals(value, _places_beside(value, 1 if name == "square" else 0))
    return tex(value, _TYPED_PLACES if name == "value" else 3)


def _places_beside(value: Any, wanted: int) -> int:
    """Enough for it not to look like what it should have been."""
    gap = abs(complex(value) - wanted)
    return next((places for places in range(3, 15) if gap > 10.0**-places), 15)
