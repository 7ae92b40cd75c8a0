"""The boxes of a typed answer, what was read from them, and what is asked about them.

The boxes belong in a form. There nothing is sent before Check or Enter, so no rerun can overtake
a fast typist, and an edit that is still in its box goes with the rest.
"""

from collections.abc import Callable, Sequence

import streamlit as st

from linalg_core import InputError
from linalg_core.practice.answers.boxes import Boxes, joined
from linalg_core.practice.answers.matching import Typed
from linalg_core.practice.answers.numbers import TypedNumber
from linalg_core.practice.answers.unclear import Unclear
from linalg_ui.components.assets import asset
from linalg_ui.shell.internals import session_value
from linalg_ui.text import explain, literal, t, words_under
from linalg_ui.widgets.layout import Slot
from linalg_ui.writing.notation import is_exact, tex, tex_equals, tex_grid

_TALLEST_TYPESET_COLUMN = 6
_LONGEST_QUOTE = 60


def boxes_in_a_row(key: str) -> Slot:
    st.html(f"<style>{asset('widgets/answer_boxes.css')}</style>")
    return st.container(horizontal=True, vertical_alignment="center", key=f"boxes-{key}")


def answer_boxes(key: str, boxes: Boxes, answer: str) -> Callable[[], str]:
    """Shows `answer`. The result, called once the form is sent, gives what the boxes now hold."""
    keys = [f"{key}-{box}-of-{boxes.count}" for box in range(boxes.count)]
    for box_key, text in zip(keys, boxes.texts(answer), strict=True):
        keep_in_step(box_key, text)
    if boxes.vectors:
        for name, column in zip(boxes.vectors, boxes.in_columns(keys), strict=True):
            _column(name, column)
    else:
        for label, box_key in zip(boxes.labels, keys, strict=True):
            st.text_input(_worded(label), key=box_key, autocomplete="off")
    return lambda: joined([session_value(box_key) for box_key in keys])


def keep_in_step(key: str, value: object) -> None:
    """Writing to a widget wipes its draft, so only a real change is written."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value


def show_reading(*parts: tuple[Boxes, Sequence[Typed]]) -> None:
    st.markdown(f"{t('check.read_as')}:&ensp;{reading(*parts)}")


def reading(*parts: tuple[Boxes, Sequence[Typed]]) -> str:
    return ",&ensp;".join(formula for boxes, typed in parts for formula in _formulas(boxes, typed))


def ask_about(doubt: Unclear | InputError) -> None:
    if isinstance(doubt, Unclear):
        details = {name: _quoted(str(value)) for name, value in doubt.details.items()}
        question = t(f"check.ask.{doubt.question}", **details)
    else:
        question = explain(doubt)
    st.info(f"{t('check.ask.not_marked')} {question}", icon=":material/help:")


def _column(name: str, keys: list[str]) -> None:
    with st.container(gap="xxsmall", key=f"vector-{keys[0]}"):
        st.markdown(name, text_alignment="center")
        with st.container(gap="xxsmall", key=f"brackets-{keys[0]}"):
            for entry, key in enumerate(keys, 1):
                label = t("check.entry", vector=name, entry=entry)
                st.text_input(label, key=key, autocomplete="off", label_visibility="collapsed")


def _formulas(boxes: Boxes, typed: Sequence[Typed]) -> list[str]:
    if boxes.vectors:
        named = zip(boxes.vectors, typed, strict=False)
        return [f"{name}&nbsp;${_vector_tex(vector)}$" for name, vector in named]
    values = zip(boxes.labels, typed[0].numbers, strict=True)
    return [f"{_worded(label)}&nbsp;${_number_tex(number)}$" for label, number in values]


def _number_tex(number: TypedNumber) -> str:
    if number.is_percentage:
        return rf"{tex_equals(number.value * 100, decimals=True)}\%"
    return tex_equals(number.value, decimals=number.places > 0)


def _vector_tex(vector: Typed) -> str:
    sign = "=" if all(is_exact(number.value) for number in vector.numbers) else r"\approx"
    entries = [tex(number.value, decimals=number.places > 0) for number in vector.numbers]
    if len(entries) > _TALLEST_TYPESET_COLUMN:
        return sign + "(" + r",\allowbreak\ ".join(entries) + ")"
    return sign + tex_grid([[entry] for entry in entries])


def _worded(label: str) -> str:
    """A symbol such as λ₁ is the same in every language."""
    return words_under("check.label").get(label, label)


def _quoted(text: str) -> str:
    return literal(text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…")
