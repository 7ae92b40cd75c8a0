"""Results as CSV files."""

from collections.abc import Callable, Sequence

import streamlit as st

from linalg_core.numerics.arrays import Floats
from linalg_core.tables.export import to_csv
from linalg_core.tables.selection import Selection
from linalg_ui.text import t


def save_csv(
    name: str,
    header: Sequence[str],
    labels: Sequence[Sequence[object]],
    values: Callable[[], Floats],
) -> None:
    """The file is made only when it is asked for."""
    st.download_button(
        t(f"table.save.{name}"),
        lambda: to_csv(header, labels, values()),
        f"{name}.csv",
        "text/csv",
        on_click="ignore",
        icon=":material/download:",
    )


def save_rows(
    name: str, selection: Selection, header: Sequence[str], values: Callable[[], Floats]
) -> None:
    """Each row goes with its number in the file and its label."""
    labels: list[Sequence[object]] = [selection.lines.tolist()]
    titles = [t("table.row")]
    if selection.labels:
        labels.append(selection.labels)
        titles.append(t("table.label_column"))
    save_csv(name, [*titles, *header], labels, values)
