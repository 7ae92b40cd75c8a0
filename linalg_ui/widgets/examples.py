"""Choosing what a page starts from: an example, or the visitor's own table."""

from collections.abc import Mapping

import streamlit as st

from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.grid import has_bad_draft
from linalg_ui.widgets.tables.upload import UPLOADED

Examples = Mapping[str, Mapping[str, str]]

# An example is still the one shown when only these have changed.
_VIEW_SETTINGS = (
    "k",
    "step",
    "x",
    "tab",
    "degree",
    "discs",
    "compare",
    "standardize",
    "names",
    "view",
    "power",
)


def example_picker(state: PageState, examples: Examples) -> None:
    """Examples are sets of link parameters, named under `<page>.examples`."""
    is_secret = state.sight.is_secret

    def is_shown(parameters: Mapping[str, str]) -> bool:
        return all(state.text(k) == v for k, v in parameters.items() if k not in _VIEW_SETTINGS)

    labels = {
        name: t("table.yours" if name == UPLOADED else f"{state.page}.examples.{name}")
        for name in examples
    }

    if is_secret:  # a name such as "Saddle" would give the answer away
        labels = {name: t("predict.example", number=n) for n, name in enumerate(examples, 1)}

    def is_same(parameters: Mapping[str, str]) -> bool:
        return all(state.text(name) == text for name, text in parameters.items())

    shown = next(
        (name for test in (is_same, is_shown) for name in examples if test(examples[name])), None
    )
    st.selectbox(
        t("editor.example"),
        list(examples),
        index=None,  # or the browser's "none" would be read as the first example
        format_func=labels.__getitem__,
        placeholder=t("editor.own"),
        label_visibility="collapsed",
        filter_mode=None,
        **synced(
            f"{state.page}-example-{is_secret}",
            None if has_bad_draft(state) else shown,
            lambda name: state.apply(examples[name]) if name else None,
        ),
    )
