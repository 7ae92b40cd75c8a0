"""The power method's errors, and its iterates where there is no circle to put them on."""

import numpy as np
import plotly.graph_objects as go

from linalg_core.arrays import Floats
from linalg_core.power_method import PowerRun
from linalg_ui import palette
from linalg_ui.figures.base import Trace, axis, count_axis, curve, figure, player, series
from linalg_ui.notation import number, subscript
from linalg_ui.text import t

_ROUNDING = 1e-15
_MOST_FRAMES = 40


def error_plot(run: PowerRun) -> go.Figure:
    has_target = len(run.estimate_errors) > 0
    name = t("power_method.vector_error" if has_target else "power_method.residual")
    traces = _measured_and_predicted(run.vector_errors, name, palette.OUTPUT, run.rate)
    if has_target:
        rate = run.rate**2 if run.rate and run.spectrum.symmetric else run.rate
        name = t("power_method.estimate_error")
        traces += _measured_and_predicted(run.estimate_errors, name, palette.INPUT, rate)
    return figure(
        traces,
        height=300,
        xaxis=count_axis(t("power_method.step_axis"), run.steps),
        yaxis=axis(type="log", nticks=6),
    )


def iterate_bars(run: PowerRun, step: int) -> go.Figure:
    def bars(k: int) -> Trace:
        x = np.arange(1, run.iterates.shape[1] + 1)
        return {
            "type": "bar",
            "x": x,
            "y": run.iterates[k],
            "marker": {"color": palette.OUTPUT.chart},
        }

    def title(k: int) -> str:
        return f"x{subscript(k)} · " + t("pad.estimate", value=number(run.estimates[k], 4))

    shown = range(min(run.steps, _MOST_FRAMES) + 1)
    step = min(step, shown[-1])
    return figure(
        [bars(step)],
        height=460,
        title=title(step),
        frames=[
            {"name": str(k), "data": [bars(k)], "layout": {"title": {"text": title(k)}}}
            for k in shown
        ],
        xaxis=count_axis("", run.iterates.shape[1]),
        yaxis=axis(t("power_method.entry"), range=[-1.05, 1.05]),
        **player([str(k) for k in shown], active=step, milliseconds=450),
    )


def _measured_and_predicted(
    errors: Floats, name: str, colour: palette.Colour, rate: float | None
) -> list[Trace]:
    points = series(errors, 0)[errors > _ROUNDING]
    symbol = "circle" if colour is palette.OUTPUT else "square"
    marker = {"size": 7 if len(points) < 40 else 3, "symbol": symbol}
    traces = [curve(points, colour.chart, 2, mode="lines+markers", marker=marker, name=name)]
    if rate and len(points) > 1:
        # Theory gives only the slope, so the line is laid just above the middle of the run.
        steps, (middle, level) = points[:, 0], points[len(points) // 2]
        if rate < 1:
            predicted = np.exp(np.clip((steps - middle) * np.log(rate), -80, 80))
        else:
            predicted = (middle + 1) / (steps + 1)
        law = f"{number(rate)}ᵏ" if rate < 1 else "1/k"
        line = np.column_stack(
            [steps, (2.5 if rate < 0.9 or rate >= 1 else 1.01) * level * predicted]
        )
        traces.append(
            curve(line, colour.chart, 1.5, "dash", name=t("power_method.predicted", law=law))
        )
    return traces
