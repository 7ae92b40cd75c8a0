"""Results as CSV that Excel opens with Korean intact and runs nothing from."""

import csv
from collections.abc import Iterable, Sequence
from io import SEEK_END, BytesIO, StringIO, TextIOWrapper

from linalg_core.numerics.arrays import Floats


def to_csv(header: Sequence[str], labels: Sequence[Iterable[object]], values: Floats) -> bytes:
    """`labels` are the columns of names or row numbers that go before the values."""
    file = BytesIO()
    # Without the byte-order mark, Excel reads UTF-8 as the local code page.
    text = TextIOWrapper(file, "utf-8-sig", newline="", write_through=True)
    writer = csv.writer(text)
    writer.writerow(map(_as_text, header))
    # Numbers need no quoting, and a whole row of them is formatted in one call.
    numbers = b",".join([b"%.15g"] * values.shape[1]) + b"\r\n"
    for row, *names in zip(values, *labels, strict=True):
        if names:
            writer.writerow([*map(_as_text, names), ""])
            file.seek(-len(b"\r\n"), SEEK_END)
        file.write((numbers % tuple((row + 0.0).tolist())).replace(b"nan", b""))
    return file.getvalue()


def rows_to_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """For rows that mix texts and numbers. None leaves its cell empty."""

    def written(cell: object) -> object:
        if isinstance(cell, int | float):
            return f"{cell + 0.0:.15g}"
        return cell and _as_text(cell)

    text = StringIO()
    csv.writer(text).writerows(map(written, row) for row in (header, *rows))
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: object) -> str:
    """A spreadsheet would take a name that starts like a formula for one."""
    text = str(name)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
