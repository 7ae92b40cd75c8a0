"""Python code that makes a page's input. What a visitor typed never becomes code."""

import inspect
import re
import textwrap
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from io import BytesIO
from pprint import pformat

import numpy as np

from linalg_core.cloud import Cloud, spell
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix
from linalg_core.reading.cells import Number
from linalg_core.tables.selection import Selection

_MOST_CELLS_WRITTEN_OUT = 1_000
_TABLE_FILE = "chosen-numbers.npz"


@dataclass(frozen=True)
class Attachment:
    """Input too large to write out. The code opens it as a file, and the notebook holds it."""

    name: str
    content: Callable[[], bytes]


def file_line(name: str) -> str:
    return f"file = {name!r}"


def functions_code(*functions: Callable[..., object]) -> str:
    """The very functions that the page ran."""
    return "\n\n".join(map(inspect.getsource, dict.fromkeys(functions))) + "\n"


def vector_code(name: str, vector: Matrix) -> str:
    return f"{name} = np.array({_row(vector.cells[0], vector.entries[0])}, dtype=float)"


def _table_code(name: str, data: Selection) -> str:
    """The numbers that were chosen, however the file was read. Names stay text through repr."""
    if table_attachment(data):
        unpacking = f"{name}, columns = table['values'], table['columns'].tolist()"
        return f"{file_line(_TABLE_FILE)}\ntable = np.load(file)\n{unpacking}"
    columns = f"columns = {pformat(list(data.columns), width=78, compact=True)}"
    rows = [f"[{', '.join(map(_float, row))}]" for row in data.values.tolist()]
    return f"{columns}\n{_array(name, rows)}"


def table_attachment(data: Selection) -> Attachment | None:
    def content() -> bytes:
        file = BytesIO()
        np.savez_compressed(file, values=data.values, columns=np.array(data.columns))
        return file.getvalue()

    return Attachment(_TABLE_FILE, content) if data.values.size > _MOST_CELLS_WRITTEN_OUT else None


def array_code(name: str, given: Matrix | Cloud | Selection) -> str:
    if isinstance(given, Selection):
        return _table_code(name, given)
    if isinstance(given, Cloud):
        return _array(name, [f"[{spell(x)}, {spell(y)}]" for x, y in given.coordinates])
    return _array(name, list(map(_row, given.cells, given.entries)))


def _array(name: str, rows: list[str]) -> str:
    if len(body := ", ".join(rows)) > 60:
        lines = textwrap.wrap(
            ", ".join(row.replace(" ", "\0") for row in rows),
            84,
            break_long_words=False,
            break_on_hyphens=False,
        )
        body = "\n" + "".join(f"    {line}\n".replace("\0", " ") for line in lines)
    return f"{name} = np.array([{body}], dtype=float)"


def _row(cells: Iterable[str], entries: Iterable[Number]) -> str:
    return f"[{', '.join(map(_number, cells, entries))}]"


def _number(cell: str, value: Number) -> str:
    if not isinstance(value, Surd) or value.digits > 12 or ("." in cell and value.is_rational):
        return _float(float(value))
    return re.sub(r"(?<=\d)np", "*np", repr(value).replace("sqrt", "np.sqrt"))


def _float(value: float) -> str:
    return repr(value).removesuffix(".0").replace("nan", "np.nan")
