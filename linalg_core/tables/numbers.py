"""Numbers as spreadsheets write them: 1,234.5, 1.234,5, 12%, (300), ₩1,000, 5 - Good."""

import re
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from linalg_core.numerics.arrays import Floats
from linalg_core.reading.typography import plain

Mask = NDArray[np.bool_]

_MISSING = pa.array(
    "na n/a n.a. n.a nan null none nil missing <na> nat \\n - -- --- – — − . .. ? x "  # noqa: SIM905
    "#n/a #div/0! #value! #num! #ref! #null! #name? "
    "absent 결시 결석 미응시 없음 결측 무응답 해당없음".split()
)
_PLAIN = r"^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$"
_COULD_BE_A_NUMBER = r"^[^a-zA-Z가-힣]*[0-9０-９][^a-zA-Z가-힣]*([eE][-+]?\d+|원)?$"
_EITHER_WAY = r"^[-+]?[1-9]\d{0,2}\.\d{3}$"
_SCALE_POINT = r"^([-+]?\d{1,2})(?:\pZ[-–]\pZ|\pZ?=\pZ?|\pZ?\()\pL\D*$"
_WITH_POINT = re.compile(
    r"[-+]?(?:[1-9]\d{0,2}(?:(?:,\d{2})*,\d{3})+(?:\.\d*)?|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)"
)
_DRESSING = re.compile(r"^'|^=\"|\"$|[$€£¥₩\\]|원$|(?<=\d)[ '’](?=\d{3}(?!\d))")
_SWAP_MARKS = str.maketrans(".,", ",.")
_LONGEST = 60


@dataclass(frozen=True, eq=False)
class Readings:
    """A column read both ways; NaN where a cell is no number that way."""

    with_point: Floats
    with_comma: Floats
    empty: Mask
    missing: Mask
    """Empty, or a mark for a missing value."""

    @property
    def is_number(self) -> Mask:
        return ~(np.isnan(self.with_point) & np.isnan(self.with_comma))

    def evidence(self, rows: NDArray[np.intp]) -> set[str]:
        """The decimal marks that some cell can only be read with."""
        point, comma = np.isnan(self.with_point[rows]), np.isnan(self.with_comma[rows])
        return {
            mark
            for mark, only in (("point", comma & ~point), ("comma", point & ~comma))
            if only.any()
        }

    def ambiguous(self, rows: NDArray[np.intp]) -> NDArray[np.intp]:
        return rows[np.abs(self.with_point[rows] - self.with_comma[rows]) > 0]

    def values(self, decimal: str) -> Floats:
        """A cell that can be read only one way is read that way."""
        first, second = self.with_point, self.with_comma
        first, second = (second, first) if decimal == "comma" else (first, second)
        fills = np.isnan(first) & ~np.isnan(second)
        return np.where(fills, second, first) if fills.any() else first


def read_column(cells: pa.ChunkedArray) -> Readings:
    """Plain numbers are read in bulk; only the distinct odd ones pass through Python."""
    cells = _without_scale_words(cells.combine_chunks())  # Arrow compiles a pattern for each chunk
    is_plain = pc.match_substring_regex(cells, _PLAIN)
    with_point = _floats(pc.if_else(is_plain, cells, None))
    with_comma = np.where(_mask(pc.match_substring(cells, ".")), np.nan, with_point)
    either_way = _mask(pc.match_substring_regex(cells, _EITHER_WAY))
    with_comma[either_way] = (with_point[either_way] * 1000).round()

    rest = np.flatnonzero(~_mask(is_plain))
    odd = rest[_mask(pc.match_substring_regex(cells.take(rest), _COULD_BE_A_NUMBER))]
    if len(odd):
        coded = cells.take(odd).dictionary_encode()
        both = np.array([_both_ways(text) for text in coded.dictionary.to_pylist()])
        with_point[odd], with_comma[odd] = both[coded.indices.to_numpy()].T
    for values in (with_point, with_comma):
        values[np.abs(values) > 1e150] = np.nan
    empty = _mask(pc.equal(cells, ""))
    return Readings(
        with_point, with_comma, empty, empty | _mask(pc.is_in(pc.utf8_lower(cells), _MISSING))
    )


def _without_scale_words(cells: pa.Array) -> pa.Array:
    """A survey's "5 - Excellent" is 5, where it recurs or stands among bare numbers.

    Otherwise it is a numbered name, and so it is at the top, where the questions are.
    """
    is_worded = _mask(pc.match_substring_regex(cells, _SCALE_POINT)).copy()
    if not is_worded.any():
        return cells
    is_worded[_mask(pc.not_equal(cells, "")).argmax()] = False
    recurs = len(cells.filter(is_worded).unique()) < is_worded.sum()
    if not (recurs or pc.any(pc.match_substring_regex(cells, _PLAIN)).as_py()):
        return cells
    return pc.if_else(is_worded, pc.replace_substring_regex(cells, _SCALE_POINT, r"\1"), cells)


def _both_ways(text: str) -> tuple[float, float]:
    if len(text) > _LONGEST:
        return np.nan, np.nan
    text = _DRESSING.sub("", plain(text)).strip().lower()
    scale = 1
    if text.startswith("(") and text.endswith(")"):  # an accountant's negative
        text = f"-{text[1:-1]}"
    elif text.endswith("-"):
        text = f"-{text[:-1]}"
    if text.endswith("%"):
        text, scale = text[:-1].rstrip(), 100
    text = re.sub(r"^([-+]) +", r"\1", text)
    point, comma = (
        float(form.replace(",", "")) / scale if _WITH_POINT.fullmatch(form) else np.nan
        for form in (text, text.translate(_SWAP_MARKS))
    )
    return point, comma


def _floats(cells: pa.Array) -> Floats:
    return np.array(pc.cast(cells, pa.float64()), dtype=float).copy()  # Arrow lends its own memory


def _mask(flags: pa.Array) -> Mask:
    return np.asarray(flags, dtype=bool)
