"""Which number columns measure the rows, and which only identify them.

A name that says which it is settles the matter, if the numbers agree. Under any other name, the
numbers decide alone.
"""

import re
from collections.abc import Mapping

import numpy as np
import pandas as pd

from linalg_core.errors import InputError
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
# A variable's letter, a period such as 2024.01, a unit in brackets, or the word for a quantity.
_QUANTITY = re.compile(
    r"(?i)[a-z]\d?|[\d\W]+년?|.*[(\[].{1,6}[)\]]"
    r"|(.*[\W_])?(second|minute|hour|day|week|month|year|age|step|epoch|dose|pop|population|price"
    r"|cost|income|salary|sales|revenue|gdp|amount|total|count|volume|area|pressure|budget|open|close"
    r"|high|low|height|weight|length|distance|speed|temperature)s?([\W_].*)?"
    r"|.*(시간|일차|주차|나이|연령|인구|가격|소득|매출|면적|예산|연봉|급여|기압|압력|온도|길이|거리).*"
    r"|[월주일키]|.*[수액량]"
)
# Seconds since 1970, from 2017 to 2039. Any earlier would take in the population of India.
_CLOCK = 1.5e9, 2.2e9
# In fewer rows, measurements run 1, 2, 3 or have the same length by chance.
_MANY_ROWS = 10


def names_an_identifier(name: str) -> bool:
    return bool(_IDENTIFIER.fullmatch(name) or _COUNTER.fullmatch(name))


def features_of(
    frame: pd.DataFrame, written: Mapping[str, list[str]], *, first_is_unnamed: bool
) -> tuple[str, ...]:
    """The number columns, less those that identify the rows.

    `written` has the first cells of each number column, as the file spells them.
    `first_is_unnamed` is whether the header has an empty corner, as pandas and R write an index.
    """

    def numbers(name: str) -> Floats:
        return frame[name].dropna().to_numpy()

    filled = [name for name in written if len(numbers(name))]
    whole = [name for name in filled if not (numbers(name) % 1).any()]
    index = frame.columns[0] if first_is_unnamed else None
    named = [name for name in whole if _is_named("index" if name == index else name, numbers(name))]
    has_text = len(written) < len(frame.columns)
    if named and named == filled and has_text and index is None:
        raise InputError("only_identifiers", column=named[0])
    candidates = [name for name in filled if name not in named] or filled

    unclear = [name for name in whole if not _QUANTITY.fullmatch(name)]
    # From one year to the next, a population keeps its first digits just as student numbers do.
    is_series = any(_are_years(numbers(name)) for name in whole)
    codes = [] if is_series else [n for n in unclear if _are_codes(numbers(n), written[n])]
    features = [name for name in candidates if name not in codes] or candidates
    # Beside only one other column, a count of the rows is the x of a fit.
    first = features[0] if len(features) > 2 else None
    if first in unclear and first == filled[0] and _count_rows(numbers(first)):
        features.remove(first)
    return tuple(features)


def _is_named(name: str, values: Floats) -> bool:
    if name == "NO":  # also nitric oxide
        return bool((np.diff(values) > 0).all() or (np.diff(values) == -1).all())
    if _COUNTER.fullmatch(name):
        return _all_differ(values)
    return _IDENTIFIER.fullmatch(name) is not None


def _are_codes(values: Floats, written: list[str]) -> bool:
    """Student numbers, dates and timestamps: bare digits, long, and all of one length."""
    if any(re.search(r"\d[,.' ]\d{3}|[$€£¥₩원%]", cell) for cell in written):
        return False
    if any(re.fullmatch(r"0\d{3,}", cell) for cell in written):
        return True
    low, high = int(values.min()), int(values.max())
    digits = len(str(high))
    if low < 10**5 or len(str(low)) < digits:
        return False
    # They are issued from one block, or fall within a few years.
    are_close = high - low < high / 20
    if are_close and any(_CLOCK[0] < low / ticks < _CLOCK[1] for ticks in (1, 1000)):
        return True
    if np.mean(values % 100 == 0) > 0.5:  # rounded, as amounts are
        return False
    return are_close or (digits >= 8 and len(values) >= _MANY_ROWS and _all_differ(values))


def _count_rows(values: Floats) -> bool:
    """1 to n in any order, or a rising run such as 101, 102, 104 from which a few are missing."""
    low = values.min()
    # Time starts at 0, and three people may well be 170, 171 and 172 cm tall.
    is_numbered = len(values) > 2 and low > 100 and (low % 100 == 1 or low > 1000)
    is_unlikely = is_numbered or (len(values) >= _MANY_ROWS and low > 0)
    span = np.ptp(values) + 1
    is_run = span == len(values) or (span < 1.5 * len(values) and (np.diff(values) > 0).all())
    return bool(is_unlikely and is_run and _all_differ(values) and not _are_years(values))


def _are_years(values: Floats) -> bool:
    steps = np.diff(values)
    in_order = (steps > 0).all() or (steps < 0).all()
    return bool(in_order and values.min() >= 1700 and values.max() <= 2100)


def _all_differ(values: Floats) -> bool:
    return len(np.unique(values)) == len(values)
