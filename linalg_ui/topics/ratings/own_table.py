"""The visitor's own ratings, with a row for each viewer or a row for each rating."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from linalg_core import InputError, limits
from linalg_core.applications.long_ratings import Roles, is_long, pivot, usual_roles
from linalg_core.applications.ratings import told_apart
from linalg_core.tables.reader import Table
from linalg_core.tables.selection import Selection
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import literal, t
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.results import Results
from linalg_ui.widgets.tables.columns import choose_columns
from linalg_ui.widgets.tables.rows import choose_rows
from linalg_ui.widgets.tables.upload import TableFile

# A file's hash, and what the visitor has said about its layout.
_LAYOUT = ScratchKey[tuple[int | None, dict[str, Any]]](lambda: (None, {}))


def own_ratings(state: PageState, file: TableFile) -> tuple[Selection, Selection]:
    """The table of viewers by films, and the rows and columns of the file that it came from."""
    table = file.table
    assert table is not None
    chosen = _choices(state, file)
    if _is_long(state, table, chosen):
        ratings, used = _long(state, file, table, chosen)
    else:
        ratings = used = choose_columns(state, file, blanks=True)
    most_viewers, most_films = limits.RATINGS_VIEWERS, limits.RATINGS_FILMS
    if len(ratings.values) > most_viewers or len(ratings.columns) > most_films:
        raise InputError("ratings_too_large", viewers=f"{most_viewers:,}", films=most_films)
    viewers = _named(ratings.labels or [""] * len(ratings.values), "ratings.viewer")
    films = _named(ratings.columns, "ratings.film")
    named = Results(state, table, of="file").get(
        "named", lambda: replace(ratings, labels=viewers, columns=films), ratings, viewers, films
    )
    return named, used


def _choices(state: PageState, file: TableFile) -> dict[str, Any]:
    """What the user has said about this file. It outlives a change of reading options."""
    owner, chosen = state.scratch[_LAYOUT]
    if owner != hash(file.data):
        chosen = {}
        state.scratch[_LAYOUT] = hash(file.data), chosen
    return chosen


def _is_long(state: PageState, table: Table, chosen: dict[str, Any]) -> bool:
    if usual_roles(table) is None:
        return False
    kept = Results(state, table, of="file")
    usual = "long" if kept.get("long", lambda: is_long(table)) else "wide"
    layout: str = chosen.get("layout", usual)
    labels = {name: t(f"ratings.layout.{name}") for name in ("wide", "long")}
    st.segmented_control(
        t("ratings.layout.label"),
        list(labels),
        format_func=labels.__getitem__,
        required=True,
        **synced(f"{state.page}-layout", layout, partial(chosen.__setitem__, "layout")),
    )
    return layout == "long"


def _roles(table: Table, chosen: dict[str, Any]) -> Roles:
    roles: Roles | None = chosen.get("roles")
    if not roles or set(roles) - set(table.frame) or roles.rating not in table.number_columns:
        roles = usual_roles(table)
    assert roles is not None
    return roles


def _long(
    state: PageState, file: TableFile, table: Table, chosen: dict[str, Any]
) -> tuple[Selection, Selection]:
    roles = _roles(table, chosen)

    def assign(role: str, column: str) -> None:
        """A column that had another role swaps with this one."""
        now = _roles(table, chosen)
        freed = getattr(now, role)
        swapped = Roles(*(freed if name == column else name for name in now))
        chosen["roles"] = swapped._replace(**{role: column})

    with st.container(horizontal=True, gap="xsmall"):
        for role, column in roles._asdict().items():
            options = table.number_columns if role == "rating" else list(table.frame.columns)
            if column not in table.number_columns:  # a swap would make text the rating
                options.remove(roles.rating)
            st.selectbox(
                t(f"ratings.role.{role}"),
                options,
                **synced(f"{state.page}-role-{role}", column, partial(assign, role)),
            )
    choose_rows(file)
    found = Results(state, table, of="file").get("pivot", lambda: pivot(table, roles), roles)
    viewers, films = (f"{count:,}" for count in found.full_shape)
    notes = [
        f"**{literal(file.name[:40])}**:",
        t("ratings.long.read", count=f"{len(found.rows.values):,}", viewers=viewers, films=films),
    ]
    if found.repeated:
        notes.append(t("ratings.long.repeated", count=f"{found.repeated:,}"))
    st.caption(" ".join([*notes, t("upload.private")]))
    if found.ratings.values.shape != found.full_shape:
        viewers, films = (f"{count:,}" for count in found.ratings.values.shape)
        st.info(t("ratings.long.most_rated", viewers=viewers, films=films))
    return found.ratings, found.rows


def _named(names: Sequence[str], numbered: str) -> tuple[str, ...]:
    """A bare number would read as a rating, so 31 becomes Film 31."""
    return told_apart(
        [
            t(numbered, index=name or place) if name.isdecimal() or not name else name
            for place, name in enumerate(names, 1)
        ]
    )
