"""Ratings listed one to a row (viewer, film, rating), as a table of viewers by films."""

import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.tables.reader import MOST_REPORTED, Remark, Table
from linalg_core.tables.selection import Selection, as_labels

_ID = r"[ _-]?(id|no|name|title|번호|이름|명|제목)?"
_VIEWER = re.compile(
    rf"(?i)(user|viewer|customer|reviewer|critic|rater|사용자|유저|관객|고객|회원){_ID}|uid"
)
_FILM = re.compile(
    rf"(?i)(item|film|movie|product|book|song|영화|상품|아이템|도서){_ID}|iid|isbn|title|제목"
)
_RATING = re.compile(r"(?i)(.*[ _-])?(ratings?|score|stars?|평점|별점|점수)")
_HIGHEST_USUAL_RATING = 10


class Roles(NamedTuple):
    """The column that holds each."""

    viewer: str
    film: str
    rating: str


@dataclass(frozen=True, eq=False)
class Pivot:
    ratings: Selection
    rows: Selection
    """The rows of the file that name a viewer, a film and a rating."""
    repeated: int
    """Cells rated more than once, which hold their mean."""
    full_shape: tuple[int, int]
    """Before the least rated were left out to fit the limits."""


def usual_roles(table: Table) -> Roles | None:
    """By name where the names say so, and otherwise in the usual order."""
    columns = list(table.frame.columns)
    if len(columns) < 3 or not table.number_columns:
        return None
    viewer, film, rating = _named(table)
    numbers = [name for name in table.number_columns if name not in (viewer, film)]
    after_the_first_two = [name for name in numbers if name not in columns[:2]]
    rating = rating or (after_the_first_two or numbers or table.number_columns)[0]
    others = (name for name in columns if name not in (viewer, film, rating))
    return Roles(viewer or next(others), film or next(others), rating)


def is_long(table: Table) -> bool:
    """Whether a row is one rating, rather than one viewer's ratings of every film."""
    roles = usual_roles(table)
    if roles is None:
        return False
    if all(_named(table)):
        return True
    pairs = table.frame[[roles.viewer, roles.film]].dropna()
    # A fourth column is often the time. More are other films.
    if table.frame.shape[1] > 4 or (pairs.nunique() == len(pairs)).any():
        return False
    if pairs.duplicated().mean() > 0.05:
        return False
    numbers = pairs.select_dtypes("number").to_numpy(float)
    if not numbers.size:
        return True
    if (numbers % 1 != 0).any():
        return False
    # Small numbers could be ratings themselves, unless they count through the pairs in order.
    if numbers.max() > _HIGHEST_USUAL_RATING >= table.frame[roles.rating].max():
        return True
    return len(pairs) >= 6 and bool(pd.MultiIndex.from_frame(pairs).is_monotonic_increasing)


def pivot(table: Table, roles: Roles) -> Pivot:
    """Numbered viewers and films are sorted; named ones keep the order of the file."""
    chosen = table.frame[list(roles)].set_axis(Roles._fields, axis=1)
    gaps = chosen.isna().to_numpy()
    complete = ~gaps.any(axis=1)
    if not complete.any():
        raise InputError("no_ratings")
    listed = chosen[complete]
    cells = listed.groupby(["viewer", "film"], sort=False)["rating"].agg(["mean", "size"])
    kept = _most_rated(cells.reset_index(), "film", limits.RATINGS_FILMS)
    kept = _most_rated(kept, "viewer", limits.RATINGS_VIEWERS)
    (rows, viewers), (columns, films) = (
        kept[role].factorize(sort=kept[role].dtype == float) for role in ("viewer", "film")
    )
    values = np.full((len(viewers), len(films)), np.nan)
    values[rows, columns] = kept["mean"]
    dropped = tuple(
        Remark("blank", int(table.lines[row]), "", roles[gaps[row].argmax()])
        for row in np.flatnonzero(~complete)[:MOST_REPORTED]
    )
    return Pivot(
        Selection(values, _names(films), _names(viewers), np.arange(len(viewers)) + 1, ()),
        Selection(listed[["rating"]].to_numpy(float), roles, (), table.lines[complete], dropped),
        int((kept["size"] > 1).sum()),
        (listed["viewer"].nunique(), listed["film"].nunique()),
    )


def _named(table: Table) -> tuple[str, str, str]:
    def first(pattern: re.Pattern[str], names: list[str]) -> str:
        return next(filter(pattern.fullmatch, names), "")

    # A title reads better than the number beside it, but two people may share a name.
    films = first(_FILM, table.text_columns + table.number_columns)
    viewers = first(_VIEWER, table.number_columns + table.text_columns)
    return viewers, films, first(_RATING, table.number_columns)


def _most_rated(cells: pd.DataFrame, role: str, limit: int) -> pd.DataFrame:
    counts = cells[role].value_counts(sort=False)
    return cells[cells[role].isin(counts.nlargest(limit).index)]


def _names(keys: ArrayLike) -> tuple[str, ...]:
    return tuple(as_labels(pd.Series(np.asarray(keys))))
