"""What tells one scene from another at a glance: its page, and its matrix or a small picture."""

from contextlib import suppress
from functools import cache
from io import BytesIO
from typing import Any

import numpy as np
import streamlit as st
from PIL import Image

from linalg_core import InputError, parse_matrix
from linalg_core.applications.samples import PICTURES
from linalg_core.cloud import parse_cloud
from linalg_core.numerics.arrays import Floats
from linalg_ui.classroom.lectures.model import Scene
from linalg_ui.shell import sitemap
from linalg_ui.shell.links import Field
from linalg_ui.text import literal, t, words_under
from linalg_ui.writing.notation import tex_grid

_WIDTH, _HEIGHT = 120, 72
_LARGEST_TYPESET = 4
_MOST_DOTS = 150


def thumbnail(scene: Scene, place: int) -> None:
    page, given = scene.page, scene.parameters
    names = {"view": f"{page}.view", "tab": f"{page}.tab", "data": f"{page}.examples"}
    details = [words_under(under).get(given.get(name, "")) for name, under in names.items()]
    details.append(t("lectures.steps") if given.get("steps") == "1" else None)
    st.caption(" · ".join([f"**{place}. {t(f'{page}.title')}**", *filter(None, details)]))
    field = typed_field(scene)
    text = given.get(field.name, field.default) if field else given.get("A", "")
    with suppress(InputError):  # the scene's page names a fault in its link
        if field and field.name == "points":
            st.image(_dots(parse_cloud(text).points), width=_WIDTH, alt=t("lectures.points"))
        elif text:
            _matrix(text)
        elif page == "image" and (name := given.get("picture", "temple")) in PICTURES:
            st.image(_small_picture(name), alt=t(f"image.picture.{name}"))


def typed_field(scene: Scene) -> Field[Any] | None:
    """The matrix or the points that the scene is about, unless it shows a table of data."""
    if not scene.link or scene.parameters.get("data", "matrix") not in ("matrix", "points"):
        return None
    return next((f for f in sitemap.module_of(scene.page).FIELDS if f.subject and f.numbers), None)


def _matrix(text: str) -> None:
    matrix = parse_matrix(text, blanks=True)
    if max(matrix.shape) <= _LARGEST_TYPESET:
        st.markdown(f"${tex_grid(matrix.cells)}$")
    else:
        st.markdown(literal("{}×{}".format(*matrix.shape)))


def _dots(points: Floats) -> str:
    if len(points):
        points = (points - points.min(axis=0)) / np.maximum(np.ptp(points, axis=0), 1e-300)
    places = points[:_MOST_DOTS] * (_WIDTH - 10, 10 - _HEIGHT) + (5, _HEIGHT - 5)
    dots = "".join(f'<circle cx="{x:.0f}" cy="{y:.0f}" r="2.5"/>' for x, y in places)
    return f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" fill="#2477c2">{dots}</svg>'


@cache
def _small_picture(name: str) -> bytes:
    picture, file = Image.fromarray(PICTURES[name]().squeeze()), BytesIO()
    picture.thumbnail((_WIDTH, _HEIGHT))
    picture.save(file, "png")
    return file.getvalue()
