"""Vᵀ, Σ and U acting in turn, between the plane and space."""

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import Floats
from linalg_core.numerics.motion import drawing_scale, factors_in_space
from linalg_core.svd import SVD
from linalg_ui.figures import palette
from linalg_ui.figures.base import Trace, figure, player
from linalg_ui.figures.solids import patch, ray, sheet, solid, space, sphere
from linalg_ui.text import t
from linalg_ui.writing.notation import number, subscript

_STEPS = 5


def factors_figure(result: SVD) -> go.Figure:
    u, sigma, vt = result.full()
    outputs, inputs = sigma.shape
    scale = drawing_scale(sigma)
    ball = sphere() * (1, 1, inputs == 3)
    axes = np.pad(vt, ((0, 0), (0, 3 - inputs)))
    stages = factors_in_space(u, sigma / scale, vt, _STEPS)
    path = [np.eye(3), *(matrix for stage in stages for matrix in stage)]
    labels = ["I"]
    for name, stage in zip(("Vᵀ", "Σ", "U"), stages, strict=True):
        labels += [name] * len(stage)

    def moving(step: int) -> list[Trace]:
        matrix: Floats = path[step]
        traces = solid(ball @ matrix.T)
        for index, axis in enumerate(axes):
            n, is_last = subscript(index + 1), step == len(path) - 1
            name = f"v{n}" if step == 0 else f"σ{n}u{n}" * (is_last and index < result.rank)
            traces.append(ray(matrix @ axis, palette.direction(index).chart, name))
        return traces

    reach = 1.1 * max(result.s[0] / scale, 1)
    traces = [*moving(len(path) - 1), sheet(ball, palette.INPUT.chart, 0.3)]
    if 2 in sigma.shape:
        floor = patch(reach * np.eye(3)[:2], palette.REFERENCE.chart) | {"opacity": 0.12}
        traces.append(floor)
    title = t("svd.between", inputs="⁰¹²³"[inputs], outputs="⁰¹²³"[outputs])
    return figure(
        traces,
        height=540,
        title=title if scale == 1 else f"{title}, {t('pad.shrunk', scale=number(scale))}",
        frames=[
            {"name": str(step), "data": moving(step), "traces": list(range(2 + inputs))}
            for step in range(len(path))
        ],
        scene=space("xyz", reach),
        **player(labels, active=len(path) - 1, milliseconds=200, stages=True),
    )
