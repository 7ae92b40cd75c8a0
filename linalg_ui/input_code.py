"""Python code that makes a page's input. What a visitor typed never becomes code."""

import re
import textwrap
from collections.abc import Iterable, Sequence

from linalg_core.cloud import Cloud, spell
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix
from linalg_core.reading.cells import Number
from linalg_core.samples import PHOTO_FILES
from linalg_core.tables.options import ReadOptions

OWN_PICTURE = (
    "from linalg_core import read_image\n"
    "picture = read_image(open('your-picture.jpg', 'rb').read())"
)


def built_in_picture_code(name: str) -> str:
    if name in PHOTO_FILES:
        call = f"load_sample_image({PHOTO_FILES[name]!r})"
        return f"from sklearn.datasets import load_sample_image\npicture = {call}"
    return f"from linalg_core.samples import PICTURES\npicture = PICTURES[{name!r}]()"


def vector_code(name: str, vector: Matrix) -> str:
    return f"{name} = np.array({_row(vector.cells[0], vector.entries[0])}, dtype=float)"


def table_code(
    name: str, file_name: str, options: ReadOptions, columns: Sequence[str], *, blanks: bool = False
) -> str:
    """Names go in through repr, so they stay text."""
    told = "".join(f", {option}={value!r}" for option, value in vars(options).items() if value)
    return "\n".join(
        [
            "from linalg_core import read_table",
            f"table = read_table(open({file_name!r}, 'rb').read(){told})",
            f"{name} = table[{list(columns)!r}]{'.dropna()' * (not blanks)}.to_numpy()",
        ]
    )


def data_set_code(name: str) -> str:
    return f"from sklearn.datasets import load_{name}\nX = load_{name}().data"


def array_code(name: str, matrix: Matrix) -> str:
    rows = [
        _row(cells, entries) for cells, entries in zip(matrix.cells, matrix.entries, strict=True)
    ]
    return _array(name, rows)


def cloud_code(name: str, cloud: Cloud) -> str:
    return _array(
        name, [f"[{spell(x)},{spell(y)}]".replace(",", ", ") for x, y in cloud.coordinates]
    )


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
        return repr(float(value)).removesuffix(".0").replace("nan", "np.nan")
    return re.sub(r"(?<=\d)np", "*np", repr(value).replace("sqrt", "np.sqrt"))
