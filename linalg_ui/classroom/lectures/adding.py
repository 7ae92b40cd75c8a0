"""Adding a scene to one of the visitor's own lectures, from outside the editor."""

from functools import partial

import streamlit as st

from linalg_core import InputError
from linalg_ui.classroom.lectures import edits
from linalg_ui.classroom.lectures.model import Scene
from linalg_ui.classroom.lectures.own import library
from linalg_ui.shell.address import visit
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.text import explain, t
from linalg_ui.widgets.controls import synced

_NEW_LECTURE = "new"
_ADDS_TO = ScratchKey(str)


def lecture_choice(key: str) -> None:
    own = library()
    titles = {
        name: f"{place}. {own[name].lecture.title or t('lectures.untitled')}"
        for place, name in enumerate(own.names(), 1)
    } | {_NEW_LECTURE: t("lectures.new")}
    choose = partial(visit().site.scratch.__setitem__, _ADDS_TO)
    st.selectbox(
        t("lectures.adds_to"),
        list(titles),
        index=None,
        format_func=titles.__getitem__,
        filter_mode=None,
        **synced(f"{key}-{len(titles)}", _chosen(), choose),
    )


def add_scene(scene: Scene) -> int | InputError:
    """To the chosen lecture. Returns how many scenes that now has, or why it was refused."""
    own = library()
    try:
        name = own.new_name() if _chosen() == _NEW_LECTURE else _chosen()
        visit().site.scratch[_ADDS_TO] = name
        own[name].change(partial(edits.added, scene=scene))
    except InputError as error:
        return error.without_frames()
    return len(own[name].lecture.scenes)


def scene_count() -> int:
    """Of all lectures. It is what a press that adds a scene is about."""
    own = library()
    return sum(len(own[name].lecture.scenes) for name in own.names())


def show_added(added: int | InputError | None) -> None:
    if isinstance(added, InputError):
        st.error(explain(added))
    elif added:
        st.success(t("lectures.added", count=added))


def _chosen() -> str:
    """At first the newest lecture."""
    known, last = [_NEW_LECTURE, *library().names()], visit().site.scratch[_ADDS_TO]
    return last if last in known else known[-1]
