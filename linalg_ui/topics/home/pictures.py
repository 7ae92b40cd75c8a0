"""A picture for each stop of the course, computed by the core."""

from collections.abc import Callable
from functools import cache

import numpy as np

from linalg_core import eigen, least_squares, pca, power_method, svd
from linalg_core.applications.image import layers_of
from linalg_core.applications.lsa import topic_model
from linalg_core.applications.samples import PICTURES
from linalg_core.numerics.arrays import Floats
from linalg_ui.figures.palette import GUESS, INPUT, OUTPUT, REFERENCE, direction
from linalg_ui.text import catalogue
from linalg_ui.topics.home.sketch import Sketch
from linalg_ui.writing.notation import number

PHOTO = "flower"

_ORIGIN = np.zeros(2)
_ANGLES = np.linspace(0, 2 * np.pi, 49)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_SYMMETRIC = np.array([[2.0, 1], [1, 2]])


@cache
def picture_of(stem: str) -> str:
    """As SVG, in which each colour is a class."""
    return _SKETCHES[stem]().svg()


def _eigenlines() -> Sketch:
    """Where A takes each point of a circle. Only on the eigenlines is that straight outwards."""
    sketch, spaces = Sketch(reach=2.6), eigen(_SYMMETRIC).spaces
    for index, space in enumerate(spaces):
        sketch.line(_ORIGIN, space.basis[:, 0], direction(index))
    starts = _CIRCLE[:-1:2]
    for x in starts:
        sketch.path([x, _SYMMETRIC @ x], OUTPUT, 1.2, alpha=0.5)
    sketch.dots(starts @ _SYMMETRIC.T, OUTPUT, 3.5)
    sketch.dots(starts, INPUT, 3)
    sketch.arrow(_SYMMETRIC @ spaces[0].basis[:, 0], direction(0))
    return sketch


def _saddle() -> Sketch:
    """The surface of xᵀAx, with its curves along the eigenvectors."""
    values = eigen([[1, 2], [2, -1]]).values.real
    onto_screen = np.array([[1.15, -0.22], [0.62, 0.4], [0, 0.25]])
    sketch, along = Sketch(reach=1.2), np.linspace(-1, 1, 13)

    def curve(axis: int, offset: float) -> Floats:
        y = np.full((len(along), 2), offset, dtype=float)
        y[:, axis] = along
        return np.asarray(np.column_stack([y, y**2 @ values]) @ onto_screen)

    for axis in (0, 1):
        for offset in along:
            sketch.path(curve(axis, offset), INPUT, 1, alpha=0.6)
    for axis in (0, 1):
        sketch.path(curve(axis, 0), direction(axis), 4)
    return sketch


def _iterates() -> Sketch:
    run = power_method([[3, 0.6], [0.6, 2]], [-0.25, 1], steps=8)
    sketch = Sketch(reach=0.66, centre=(0.3, 0.46))
    sketch.axes()
    sketch.path(_CIRCLE, REFERENCE, 1, dashed=True)
    sketch.line(_ORIGIN, run.leaders[0].basis[:, 0], direction(0))
    first, *later = run.iterates
    for x, alpha in zip(later, np.linspace(0.3, 1, len(later)), strict=True):
        sketch.arrow(x, OUTPUT, alpha=alpha)
    sketch.arrow(first, INPUT)
    return sketch


def _circle_to_ellipse() -> Sketch:
    matrix = np.array([[1.2, 0], [1.6, 2]]) * 0.75
    factors, sketch = svd(matrix), Sketch(reach=2.45)
    before, after = np.array([-2.1, 0]), np.array([1.8, 0])
    sketch.path(before + _CIRCLE, INPUT, fill=0.12)
    sketch.path(after + _CIRCLE @ matrix.T, OUTPUT, fill=0.12)
    for index, v in enumerate(factors.vt):
        sketch.arrow(before + v, direction(index), before)
        sketch.arrow(after + matrix @ v, direction(index), after)
    sketch.symbol((-0.25, 0), "→", REFERENCE)
    return sketch


def _rising_rank() -> Sketch:
    """One photo in upright strips, each of a higher rank than the last."""
    pixels = PICTURES[PHOTO]()[135:335]
    layers, strips = layers_of(pixels), pixels.copy()
    for left, rank in ((0, 1), (270, 5), (345, 60)):
        strips[:, left:] = layers.approximation(rank)[:, left:]
        strips[:, max(left - 2, 0) : left] = 255
    sketch = Sketch(reach=1)
    sketch.photo(strips)
    return sketch


def _ratings_as_layers() -> Sketch:
    ratings = np.array([[5.0, 5, 1], [4, 5, 1], [1, 1, 5], [1, 2, 4]])
    factors, sketch = svd(ratings), Sketch(reach=4.5)
    level = factors.approximation(1)
    for left, table in ((-6, ratings), (-1.5, level), (3, factors.approximation(2) - level)):
        for (row, column), value in np.ndenumerate(table):
            colour = INPUT if value > 0 else OUTPUT
            sketch.box((left + column, 1.3 - 1.3 * row), (0.9, 1.2), colour, 0, abs(value) / 5)
    sketch.symbol((-2.3, 0), "≈", REFERENCE)
    sketch.symbol((2.2, 0), "+", REFERENCE)
    return sketch


def _search_by_topic() -> Sketch:
    """The documents of the example, and the query among those on its topic."""
    words = catalogue("en")
    model = topic_model(words["applications.example"].splitlines())
    query = model.query_counts(words["applications.example_query"])
    _, documents, asked = model.plane(query)
    sketch = Sketch(reach=1.5, centre=(0.7, 0))
    sketch.axes()
    for document in documents:
        colour = direction(0 if document[1] > 0 else 1)
        sketch.path([_ORIGIN, document], colour, 1.5, alpha=0.5)
        sketch.dots([document], colour, 6)
    sketch.arrow(asked / np.linalg.norm(asked), OUTPUT)
    return sketch


def _principal_axes() -> Sketch:
    points = np.random.default_rng(3).standard_normal((90, 2)) @ [[1.7, 0.8], [-0.25, 0.55]]
    result = pca(points)
    axes = np.sqrt(result.variances)[:, None] * result.components
    sketch = Sketch(reach=2.9, centre=result.mean)
    sketch.path(result.mean + 2 * _CIRCLE @ axes, REFERENCE, 1, fill=0.08, dashed=True)
    sketch.dots(points, INPUT, 2.5)
    for index, axis in enumerate(axes):
        sketch.arrow(result.mean + 2 * axis, direction(index), result.mean)
    return sketch


def _squared_gaps() -> Sketch:
    x, y = np.array([[-3.4, -2, -0.7, 0.8, 2, 3.2], [-0.6, -1.9, 0.7, -0.7, 1.9, 0.9]])
    fit = least_squares(np.column_stack([x, np.ones_like(x)]), y)
    slope, intercept = fit.solution
    points, sketch = np.column_stack([x, y]), Sketch(reach=2.9)
    for point, gap in zip(points, fit.residuals, strict=True):
        sketch.box(point, (-gap, -gap), OUTPUT, 1.2, 0.2)
    sketch.line((0, intercept), (1, slope), direction(0), 3)
    sketch.dots(points, INPUT, 5)
    return sketch


def _marked_answer() -> Sketch:
    matrix, sketch = np.array([[4.0, 1], [2, 3]]), Sketch(reach=3)
    for (row, column), entry in np.ndenumerate(matrix):
        sketch.symbol((-2.9 + 1.1 * column, 0.6 - 1.2 * row), number(entry), INPUT, 28)
    for edge, lip in ((-3.6, -3.35), (-1.1, -1.35)):
        sketch.path([(lip, 1.3), (edge, 1.3), (edge, -1.3), (lip, -1.3)], REFERENCE)
    for index, value in enumerate(eigen(matrix).values.real):
        height = 0.75 - 1.5 * index
        sketch.symbol((0.3, height), f"λ{'₁₂'[index]} =", REFERENCE)
        sketch.box((1.25, height - 0.55), (1.4, 1.1), REFERENCE, 1, 0.08)
        sketch.symbol((1.95, height), number(value), INPUT)
        sketch.path(np.add((3.2, height), [(-0.2, 0), (0, -0.25), (0.45, 0.3)]), direction(0), 3.5)
    return sketch


def _projected_scene() -> Sketch:
    sketch, centre = Sketch(reach=4.2), np.array([-1.6, 0.4])
    sketch.box((-5, -2.5), (10, 5.8), REFERENCE, 2, 0.06)
    sketch.path(centre + _CIRCLE @ _SYMMETRIC, OUTPUT, fill=0.12)
    for index, space in enumerate(eigen(_SYMMETRIC).spaces):
        sketch.arrow(centre + _SYMMETRIC @ space.basis[:, 0], direction(index), centre)
    sketch.symbol((2.9, 0.4), "?", INPUT, 64)
    scenes = [(x, -3.3) for x in np.linspace(-2.1, 2.1, 7)]
    sketch.dots(scenes[:3], INPUT)
    sketch.dots(scenes[3:], REFERENCE, 2.5)
    return sketch


def _guessed_lines() -> Sketch:
    sketch, (first, _) = Sketch(reach=3), eigen(_SYMMETRIC).spaces
    for angle in np.radians([18, 29, 36, 40, 43, 48, 51, 57, 66, 84]):
        sketch.line((0, 0), (np.cos(angle), np.sin(angle)), GUESS, 1)
    sketch.line((0, 0), first.basis[:, 0], direction(0), 3.5)
    return sketch


_SKETCHES: dict[str, Callable[[], Sketch]] = {
    "eigen": _eigenlines,
    "symmetric": _saddle,
    "power_method": _iterates,
    "svd": _circle_to_ellipse,
    "image": _rising_rank,
    "ratings": _ratings_as_layers,
    "applications": _search_by_topic,
    "pca": _principal_axes,
    "least_squares": _squared_gaps,
    "practice": _marked_answer,
    "lectures": _projected_scene,
    "join": _guessed_lines,
}
