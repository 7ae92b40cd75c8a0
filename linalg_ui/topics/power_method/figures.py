"""The power method's errors, and the growth of Aᵏx."""

from typing import Any

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import Floats
from linalg_core.power_method import PowerRun
from linalg_ui.figures import palette
from linalg_ui.figures.base import Trace, axis, count_axis, curve, figure, series
from linalg_ui.figures.spectrum import marker_at
from linalg_ui.text import t
from linalg_ui.writing.notation import number, places_to_tell_apart

_ROUNDING = 1e-15
_LARGEST_POWER = 300


def error_plot(run: PowerRun, step: int) -> go.Figure:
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
        # Without a target the turn stays level, and a log axis would magnify its rounding.
        yaxis=_powers_of_ten(traces) if has_target else axis(range=[-0.05, 1.05]),
        shapes=[marker_at(min(step, run.steps), "")],
    )


def _powers_of_ten(traces: list[Trace]) -> dict[str, Any]:
    """A log axis of at least one decade, with ticks at whole powers only."""
    logs = np.log10(np.concatenate([trace["y"] for trace in traces]))
    low, high = np.floor(logs.min(initial=0) - 0.01), logs.max(initial=0) + 0.3
    return axis(type="log", range=[low, high], dtick=int(np.ceil((high - low) / 6)))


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
        law = f"{number(rate, places_to_tell_apart([rate, 1]))}ᵏ" if rate < 1 else "1/k"
        line = np.column_stack(
            [steps, (2.5 if rate < 0.9 or rate >= 1 else 1.01) * level * predicted]
        )
        traces.append(
            curve(line, colour.chart, 1.5, "dash", name=t("power_method.predicted", law=law))
        )
    return traces


def growth_plot(logs: Floats, radius: float) -> go.Figure:
    drawable = np.abs(logs) < _LARGEST_POWER
    points = series(10 ** logs.clip(-_LARGEST_POWER, _LARGEST_POWER), 0)[drawable]
    traces = [
        curve(
            points,
            palette.OUTPUT.chart,
            mode="lines+markers",
            marker={"size": 4},
            name="‖Aᵏx‖ / ‖x‖",
        )
    ]
    if radius:
        powers = (points[:, 0] * np.log10(radius)).clip(-_LARGEST_POWER, _LARGEST_POWER)
        name = f"ρᵏ, ρ = {number(radius)}"
        traces.append(
            curve(
                np.column_stack([points[:, 0], 10**powers]),
                palette.direction(0).chart,
                2,
                "dash",
                name=name,
            )
        )
    x = count_axis(t("power_method.step_axis"), len(points))
    return figure(traces, xaxis=x, yaxis=_powers_of_ten(traces))
