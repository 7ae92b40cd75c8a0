"""Choosing what a page starts from: an example, or the visitor's own table."""

from collections.abc import Mapping

import streamlit as st

from linalg_ui.links import Field
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.grid import has_bad_draft
from linalg_ui.widgets.layout import Slot
from linalg_ui.widgets.prediction import is_asking
from linalg_ui.widgets.table_upload import UPLOADED, TableFile, has_own_table, own_table

Presets = Mapping[str, Mapping[str, str]]

# A preset is still the one shown when only these have changed.
_VIEW_SETTINGS = ("k", "step", "x", "tab", "degree", "discs", "compare", "standardize")


def preset_picker(state: PageState, presets: Presets) -> None:
    """Presets are sets of link parameters, named under `<page>.preset`."""

    def is_shown(parameters: Mapping[str, str]) -> bool:
        return all(state.text(k) == v for k, v in parameters.items() if k not in _VIEW_SETTINGS)

    labels = {
        name: t("table.yours" if name == UPLOADED else f"{state.page}.preset.{name}")
        for name in presets
    }

    is_secret = is_asking(state) or state.withholds_answer
    if is_secret:  # a name such as "Saddle" would give the answer away
        labels = {name: t("predict.example", number=n) for n, name in enumerate(presets, 1)}

    def is_same(parameters: Mapping[str, str]) -> bool:
        return all(state.text(name) == text for name, text in parameters.items())

    shown = next(
        (name for test in (is_same, is_shown) for name in presets if test(presets[name])), None
    )
    st.selectbox(
        t("editor.example"),
        list(presets),
        index=None,  # or the browser's "none" would be read as the first example
        format_func=labels.__getitem__,
        placeholder=t("editor.own"),
        label_visibility="collapsed",
        filter_mode=None,
        **synced(
            f"{state.page}-preset-{is_secret}",
            None if has_bad_draft(state) else shown,
            lambda name: state.apply(presets[name]) if name else None,
        ),
    )


def example_or_own_table(
    state: PageState, presets: Presets, source: Field[str]
) -> tuple[Slot, TableFile | None]:
    """Room for the page's own inputs, and the visitor's table if that is what it is to show."""
    examples = {name: {source.name: source.default, **preset} for name, preset in presets.items()}
    preset_picker(
        state, examples | ({UPLOADED: {source.name: UPLOADED}} if has_own_table() else {})
    )
    return st.container(), own_table(state, source)
