"""Results as CSV that Excel opens with Korean intact and runs nothing from."""

import csv
import math
from collections.abc import Sequence
from io import BytesIO, TextIOWrapper

from linalg_core.numerics.arrays import Floats


def to_csv(header: Sequence[str], labels: Sequence[Sequence[object]], values: Floats) -> bytes:
    """`labels` are the columns of names or row numbers that go before the values."""
    file = BytesIO()
    # Without the byte-order mark, Excel reads UTF-8 as the local code page.
    text = TextIOWrapper(file, "utf-8-sig", newline="", write_through=True)
    writer = csv.writer(text)
    writer.writerow(map(_as_text, header))
    for row, *names in zip(values, *labels, strict=True):
        numbers = ("" if math.isnan(value) else f"{value + 0.0:.15g}" for value in row.tolist())
        writer.writerow([*map(_as_text, names), *numbers])
    return file.getvalue()


def _as_text(name: object) -> str:
    """A spreadsheet would take a name that starts like a formula for one."""
    text = str(name)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
