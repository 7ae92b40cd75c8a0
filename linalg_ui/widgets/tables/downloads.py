"""Results as CSV files."""

from collections.abc import Callable, Collection, Sequence

from linalg_core.numerics.arrays import Floats
from linalg_core.tables.export import to_csv
from linalg_core.tables.selection import Selection
from linalg_ui.text import t
from linalg_ui.widgets.download import download

# A number as a float, and as text with 15 digits.
_BYTES_PER_CELL = 8 + 22


def save_csv(
    name: str,
    header: Sequence[str],
    labels: Sequence[Collection[object]],
    values: Callable[[], Floats],
) -> None:
    download(
        t(f"table.save.{name}"),
        lambda: to_csv(header, labels, values()),
        f"{name}.csv",
        "text/csv",
        needs=len(header) * len(labels[0]) * _BYTES_PER_CELL,
    )


def save_rows(
    name: str, selection: Selection, header: Sequence[str], values: Callable[[], Floats]
) -> None:
    """Each row goes with its number in the file and its label."""
    labels: list[Collection[object]] = [selection.lines]
    titles = [t("table.row")]
    if selection.labels:
        labels.append(selection.labels)
        titles.append(t("table.label_column"))
    save_csv(name, [*titles, *header], labels, values)
