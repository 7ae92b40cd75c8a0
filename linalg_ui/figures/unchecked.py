"""A Plotly figure that is only its dictionaries.

Plotly's own copies them three times on their way to the browser, which costs more than working out
what they show. `st.plotly_chart` takes a plain dictionary too, but then checks it, at greater cost.
"""

from base64 import b64encode
from typing import Any

import numpy as np
import plotly.graph_objects as go

_WORTH_NARROWING = 9


class UncheckedFigure(go.Figure):  # type: ignore[misc]
    """Can be read and sent, but not changed, so visitors may share one."""

    def __init__(self, parts: dict[str, Any]) -> None:
        self._parts = parts

    @property
    def data(self) -> Any:
        return _readable(self._parts["data"])

    @property
    def layout(self) -> Any:
        return _readable(self._parts["layout"])

    def to_dict(self) -> Any:
        return _packed(self._parts)


class _Settings(dict[str, Any]):
    """As in Plotly, a setting is an attribute, and None if it was left out."""

    def __getattr__(self, name: str) -> Any:
        return self[name]

    def __getitem__(self, name: str) -> Any:
        return _readable(self.get(name))


def _readable(item: Any) -> Any:
    if isinstance(item, list):
        return [_readable(each) for each in item]
    return _Settings(item) if isinstance(item, dict) else item


def _packed(item: Any, *, is_only_drawn: bool = False) -> Any:
    """With arrays of numbers in plotly.js's binary form, which it does not take for a range."""
    if isinstance(item, dict):
        is_only_drawn = item.get("hoverinfo") == "skip"
        return {
            name: value if name == "range" else _packed(value, is_only_drawn=is_only_drawn)
            for name, value in item.items()
            if value is not None
        }
    if isinstance(item, list | tuple):
        return [_packed(each) for each in item]
    if isinstance(item, np.ndarray) and item.size and item.dtype.kind in "fiu":
        return _typed_array(_narrowest(item, is_only_drawn=is_only_drawn))
    return item


def _narrowest(array: np.ndarray, *, is_only_drawn: bool) -> np.ndarray:
    """In the fewest bytes that keep every value, or a drawn one to a millionth of their spread."""
    if array.dtype != float or array.size < _WORTH_NARROWING or not np.isfinite(array).any():
        return array
    with np.errstate(all="ignore"):
        allowed = np.ptp(array[np.isfinite(array)]) / 1e6 if is_only_drawn else 0
        for narrow in (array.astype("i2"), array.astype("f4")):
            if np.allclose(narrow, array, rtol=0, atol=allowed, equal_nan=True):
                return narrow
    return array


def _typed_array(array: np.ndarray) -> dict[str, str]:
    if array.dtype.kind != "f" and array.itemsize == 8:  # plotly.js has no 64-bit integers
        array = array.astype(np.int16 if np.abs(array).max() < 2**15 else float)
    packed = {"dtype": array.dtype.str[1:], "bdata": b64encode(array.tobytes()).decode()}
    if array.ndim > 1:
        packed["shape"] = ", ".join(map(str, array.shape))
    return packed
