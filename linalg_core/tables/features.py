"""Which number columns measure the rows, and which only identify them."""

import re

import numpy as np
import pandas as pd

from linalg_core.numerics.arrays import Floats

_IDENTIFIER = re.compile(
    r"(?i:(.*[ _.-]|user|item|movie|film|student|customer|sample)?id|unnamed: 0|.*(번호|학번|코드))"
    r"|.*[a-z가-힣]I[dD]"
    r"|(?i:(.*[ _])?date|날짜|일자)"  # as Excel counts days, or as 20260301
)
# These also name measurements, so the numbers must all differ too.
_COUNTER = re.compile(
    r"(?i)(.*[ _])?no\.?|#|index|idx|row|rownames|순번|연번|사번"
    r"|(user|student|subject|participant|patient|respondent)([ _]?(no|number))?"
)


def features_of(frame: pd.DataFrame, *, first_is_unnamed: bool) -> tuple[str, ...]:
    """The number columns, less those whose name and numbers both say that they identify rows.

    `first_is_unnamed` is whether the header has an empty corner, as pandas and R write an index.
    """
    numbers = [str(name) for name, kind in frame.dtypes.items() if kind == np.float64]
    filled = [name for name in numbers if frame[name].notna().any()]
    index = frame.columns[0] if first_is_unnamed else None
    features = [
        name
        for name in filled
        if not _identifies("index" if name == index else name, frame[name].dropna().to_numpy())
    ]
    return tuple(features or filled)


def _identifies(name: str, values: Floats) -> bool:
    if (values % 1).any():
        return False
    if name == "NO":  # also nitric oxide
        return bool((np.diff(values) > 0).all() or (np.diff(values) == -1).all())
    if _COUNTER.fullmatch(name):
        return len(np.unique(values)) == len(values)
    return _IDENTIFIER.fullmatch(name) is not None
