"""What a matrix does in space. Figures show the end; components/space plays the way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import plotly.graph_objects as go

from linalg_core.eigen import Eigen
from linalg_core.numerics.arrays import Floats, length, unit
from linalg_core.numerics.motion import SpaceMove, factors_in_space, path_in_space
from linalg_ui.figures import palette
from linalg_ui.figures.base import Trace, scatter, segments
from linalg_ui.figures.camera import Label, clearest_eye, framed
from linalg_ui.figures.solids import (
    ORIGIN,
    arrow,
    great_circles,
    outline,
    patch,
    ruling,
    sheet,
    space_figure,
    sphere,
    wire,
)
from linalg_ui.text import t
from linalg_ui.writing.factors import LETTER, LETTER_TRIANGLES, factor_names
from linalg_ui.writing.notation import eigenvalue_places, number, point, subscript

_STEPS = 12
# Half the frame, in lengths of the longest axis, when the camera has come close.
_CLOSE_FRAME = 1.45
# Any closer, and WebGL's short floats would garble the picture.
_CLOSEST_ZOOM = 1000.0

Caption = list[tuple[str, palette.Colour | None]]


@dataclass(frozen=True)
class Animation:
    figure: go.Figure
    captions: list[Caption]
    """For the start, for each move, and for the end."""
    factors: Sequence[str] = ()
    """In the order they act, if the moves are those of a factorisation."""
    acting: Sequence[int] = ()
    """For each move, which of the factors makes it."""


def eigen_animation(result: Eigen) -> Animation:
    """From I to a 3×3 A: the lines and planes that it keeps, each with an arrow and its image."""
    path, size = path_in_space(result, _STEPS), max(result.spectral_radius, 1.0)
    blue, orange, head = palette.INPUT.chart, palette.OUTPUT.chart, 0.05 * size + 0.15
    starts = []
    traces: list[Trace] = []
    labels, lines, directions = [], [], []
    values: Caption = []
    for index, eigenspace in enumerate(result.spaces):
        colour, vectors, n = palette.direction(index), eigenspace.basis.T, subscript(index + 1)
        value = f"λ{n} = {number(eigenspace.value, eigenvalue_places(result))}"
        if eigenspace.value.imag < 0:  # it shares the plane of its conjugate
            values.append((value, palette.direction(int(result.values.imag.argmax()))))
            continue
        start = unit(max(vectors[0].real, vectors[0].imag, key=length))
        image = path[-1] @ start
        starts.append(start)
        reach = 1.2 * max(length(image), 1.2, size / 3)
        if eigenspace.is_real and eigenspace.dimension == 1:
            ends = np.outer([1.2 * min(eigenspace.value.real, -0.8, -size / 4), reach], start)
            traces.append(wire(ends, colour.chart, 4))
            labels.append(Label(ends[1], f"λ{n}", colour.chart))
            lines.append(ends)
            directions.append(ends[1])
        elif eigenspace.dimension < 3:
            spanning = vectors.real if eigenspace.is_real else [vectors[0].real, vectors[0].imag]
            sides = 0.9 * reach * np.linalg.qr(np.transpose(spanning))[0].T
            traces += [patch(sides, colour.chart), ruling(sides, colour.chart)]
            edges = outline(sides)
            labels.append(Label(edges[edges[:, 0, 2].argmax(), 0], f"λ{n}", colour.chart))
            lines += list(edges)
            directions += list(sides)
            if np.abs(sides @ image).min() > 0.01 * reach * length(image):  # along neither side
                directions.append(image)
            kind = "eigenplane" if eigenspace.is_real else "turning_plane"
            value = t(f"eigen.{kind}", value=value)
        values.append((value, colour))
    for start in starts:
        traces += _moving_arrow(start, path[-1], orange, head) + arrow(start, blue, head)
    figure = _moving_figure([path], np.array(starts), traces, labels, lines, directions)
    moving: Caption = [("x", palette.INPUT), (t("eigen.from_i_to_a"), palette.OUTPUT)]
    return Animation(figure, [moving, moving, [moving[0], ("Ax", palette.OUTPUT), *values]])


def factors_animation(factors: Sequence[Floats], *, symmetric: bool = False) -> Animation:
    """U, Σ, Vᵀ or Q, Λ, Qᵀ acting in turn. A plane is the floor of space."""
    left, diagonal, right = factors
    names, symbol, before, after = factor_names(symmetric)
    outputs, inputs = diagonal.shape
    moves = factors_in_space(dict(zip(names, (right, diagonal, left), strict=True)), _STEPS)
    axes, last = np.pad(right, ((0, 0), (0, 3 - inputs))), moves[-1].path[-1]
    head = 0.07 * max(float(np.linalg.norm(last, 2)), 1) + 0.08
    ball = sphere()
    if inputs == 2:
        ball = ball[: len(ball) // 2 + 1] * (1, 1, 0)  # flattened, the other half would lie on it
    traces = _sphere(ball, great_circles(axes), last) + _letter(last)
    labels, lines, directions = [], [], []
    values: Caption = []
    for index, axis in enumerate(axes):
        n, colour, tip = subscript(index + 1), palette.direction(index), last @ axis
        traces += _moving_arrow(axis, last, colour.chart, head)
        labels.append(Label(axis, before + n, colour.chart, "start"))
        if index < outputs:
            values.append((f"{symbol}{n} = {number(diagonal[index, index])}", colour))
        if index < outputs and diagonal[index, index]:
            labels.append(Label(tip, symbol + n + after + n, colour.chart, "end"))
            lines.append(np.array([ORIGIN, tip]))
            directions.append(tip)
    if inputs != outputs:
        share = 0.85 if outputs == 2 else 0.55  # of the longest arrow, which may lie on the floor
        sides = max(share * float(np.linalg.norm(last, 2)), 1.2) * np.eye(3)[:2]
        grey = palette.REFERENCE.chart
        traces += [patch(sides, grey, opacity=0.08), ruling(sides, grey)]
        labels.append(Label(outline(sides)[1, 0], "ℝ²", grey))
        lines += list(outline(sides))
    paths = [move.path for move in moves]
    shape = ball[::3, ::2].reshape(-1, 3)
    figure = _moving_figure(paths, shape, traces, labels, lines, directions, follows=True)

    source, target = (f"ℝ{'⁰¹²³'[size]}" for size in (inputs, outputs))
    where = dict(zip(names, (source, f"{source} → {target}", target), strict=True))
    captions: list[Caption] = [[(t("pad.sphere" if inputs == 3 else "pad.circle"), None)]]
    for move in moves:
        size = outputs if move.factor == names[2] else inputs
        captions.append([(_in_words(move, size), None)])
        if inputs != outputs:
            captions[-1].append((where[move.factor], palette.REFERENCE))
    if inputs != outputs:
        values.append((where[names[1]], palette.REFERENCE))
    acting = [names.index(move.factor) for move in moves]
    return Animation(figure, [*captions, values], names, acting)


def _moving_arrow(start: Floats, last: Floats, colour: str, head: float) -> list[Trace]:
    meta = {"meta": {"tip": start.tolist(), "head": head}}
    return [part | meta for part in arrow(last @ start, colour, head)]


def _sphere(ball: Floats, circles: Floats, last: Floats) -> list[Trace]:
    orange = palette.OUTPUT.chart
    return [
        sheet(ball @ last.T, orange, 0.16) | _start_of(ball),
        wire(circles @ last.T, orange, 4) | _start_of(circles),
        wire(circles, palette.INPUT.chart, 2.5),
    ]


def _letter(last: Floats) -> list[Trace]:
    """The F, which starts on the floor."""
    corners, orange = np.pad([*LETTER, LETTER[0]], ((0, 0), (0, 1))), palette.OUTPUT.chart
    face = {
        "type": "mesh3d",
        **dict(zip("xyz", (last @ corners.T).round(4).tolist(), strict=True)),
        **dict(zip("ijk", np.transpose(LETTER_TRIANGLES).tolist(), strict=True)),
        "color": orange,
        "opacity": 0.55,
        "lighting": {"ambient": 1, "diffuse": 0, "specular": 0},
        "hoverinfo": "skip",
    }
    return [trace | _start_of(corners) for trace in (face, wire(corners @ last.T, orange, 5))]


def _in_words(move: SpaceMove, size: int) -> str:
    """In space, an angle has a sign only once its axis is named."""
    angle = number(round(np.degrees(move.angle), 9), 1)
    if size == 3 and move.axis is not None and angle != "0":
        return t("pad.factor_turn_about", factor=move.factor, angle=angle, axis=point(move.axis, 2))
    return t(f"pad.factor_{move.kind}", factor=move.factor, angle=angle)


def _round_below(size: float) -> float:
    """1, 2 or 5 times a power of ten."""
    power = 10.0 ** np.floor(np.log10(size))
    return float(max(digit for digit in (1, 2, 5) if digit * power <= size or digit == 1) * power)


def _moving_figure(
    paths: list[list[Floats]],
    shape: Floats,
    traces: list[Trace],
    labels: list[Label],
    lines: list[Floats],
    directions: list[Floats],
    *,
    follows: bool = False,
) -> go.Figure:
    """Adds the axes, and frames all the places that the points of `shape` pass.

    A camera that `follows` comes closer while the shape is small.
    """
    grey = palette.REFERENCE.chart
    matrices = np.array([matrix for path in paths for matrix in path])
    passed = (shape @ matrices.mT).reshape(-1, 3)
    reaches = np.abs(passed).max(axis=0)
    ends = np.diag(np.maximum(0.8 * reaches, max(0.4 * reaches.max(), 1.4)))
    cross = segments(-ends, ends)
    body = [wire(cross, grey, 2) | {"meta": {"frame": cross.round(3).tolist()}}]
    labels = labels + [Label(end, name, grey) for end, name in zip(ends, "xyz", strict=True)]
    lines = lines + [np.array([-end, end]) for end in ends]
    longest = max(map(length, directions), default=0)
    eye = clearest_eye([each for each in directions if length(each) > longest / 50])
    content = np.vstack([passed, *lines])
    stops = [paths[0][0], *(path[-1] for path in paths)]
    zooms = [_zoom(framed(content, eye), stop) if follows else 1.0 for stop in stops]
    # The axes are equal, so one number gives the scale of all.
    mark = np.eye(3)[reaches.argmax()] * _round_below(0.8 * ends.max() / zooms[-1])
    body.append(scatter(mark[None], marker={"color": grey, "size": 4}, hoverinfo="skip"))
    labels.append(Label(mark, number(mark.max()), grey, "end" if follows else ""))
    # Names keep their places on the screen, so each goes where the camera then shows its point.
    zoom_at = {"start": zooms[0], "end": zooms[-1]}
    labels = [replace(label, at=label.at * zoom_at.get(label.moment, 1)) for label in labels]
    scene = framed(content, eye, labels, lines)
    meta = {
        "paths": [np.round(path, 5 + int(np.log10(zooms[-1]))).tolist() for path in paths],
        "zooms": zooms,
        "names_at": [label.at.tolist() for label in labels],
        "ranges": [scene[f"{name}axis"]["range"] for name in "xyz"],
        "time": len(paths) if zooms[-1] == 1 else -1,  # the figure shows the end, from afar
    }
    return space_figure(body + traces, scene, meta=meta, hovermode=False)


def _zoom(scene: dict[str, Any], matrix: Floats) -> float:
    half_frame = np.ptp(scene["xaxis"]["range"]) / scene["aspectratio"]["x"]
    longest = np.linalg.norm(matrix, 2) or 1
    return float(np.clip(half_frame / longest / _CLOSE_FRAME, 1, _CLOSEST_ZOOM))


def _start_of(points: Floats) -> Trace:
    """Where a moving trace's points are before the matrix acts."""
    return {"meta": {"start": points.round(3).tolist()}}
