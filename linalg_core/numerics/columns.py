"""The mean, length and rounding error of each column of data, whatever its units."""

import numpy as np

from linalg_core.numerics.arrays import Array, Floats
from linalg_core.numerics.tolerances import EPSILON

# Up to here a float holds every whole number.
_LARGEST_WHOLE = 2**53
_BLOCK_CELLS = 250_000


def centre(data: Floats) -> tuple[Floats, Floats]:
    """The centred data and the mean. Taking off a row first keeps huge offsets harmless."""
    centred = data - data[0]
    shift = centred.mean(axis=0)
    centred -= shift
    return centred, data[0] + shift


def column_lengths(columns: Floats) -> Floats:
    """Each column is divided by its largest entry first, so that no square overflows."""
    peaks = _peaks(columns)
    peaks[peaks == 0] = 1.0
    return np.array(
        [peak * np.linalg.norm(c / peak) for c, peak in zip(columns.T, peaks, strict=True)]
    )


def rounding_error(data: Floats) -> Floats:
    """How far each column may be from the decimals it was typed as. Whole numbers are exact."""
    peaks = _peaks(data)
    is_whole = np.array([(column == column.round()).all() for column in data.T])
    is_exact = is_whole & (peaks < _LARGEST_WHOLE)
    return np.where(is_exact, 0.0, EPSILON / 2 * np.sqrt(len(data)) * peaks)


def triangle(*parts: Floats, order: Array | slice = slice(None)) -> Floats:
    """The R of a QR factorisation of the parts side by side, with the columns in this order.

    It takes a block of rows at a time, so that the data is never copied.
    """
    width = np.column_stack([part[:1] for part in parts]).shape[1]
    R, block = np.empty((0, width)), max(_BLOCK_CELLS // width, 2 * width)
    for start in range(0, len(parts[0]), block):
        rows = np.column_stack([part[start : start + block] for part in parts])[:, order]
        rows = np.vstack([R, rows])
        R = np.asarray(np.linalg.qr(rows, mode="r"))
    return R


def _peaks(columns: Floats) -> Floats:
    """The largest magnitude in each column, without the copy that `abs` would make."""
    return np.asarray(np.maximum(columns.max(axis=0), -columns.min(axis=0)))
