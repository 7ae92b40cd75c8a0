"""The picture and the answer of the power method's page."""

from typing import Any

import numpy as np
import streamlit as st

from linalg_core import eigenparts
from linalg_core.eigen import Eigen
from linalg_core.matrix import Matrix
from linalg_core.power_method import Outcome, PowerRun
from linalg_ui.components.bridge import Shared
from linalg_ui.components.pad.pad import pad, plain
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.power_method.figures import error_plot
from linalg_ui.widgets.controls import fold
from linalg_ui.widgets.layout import chart, notice
from linalg_ui.widgets.readouts import markdown_table, table
from linalg_ui.writing.notation import eigenvalue_places, number, places_to_tell_apart, short_point


def shared_start(state: PageState, spectrum: Eigen, start: Field[Matrix]) -> Shared:
    def store(point: list[float]) -> None:
        state[start] = eigenparts.start_at(spectrum, np.array(point, dtype=float))

    return Shared(state[start].floats[0].tolist(), store)


def start_and_step(
    state: PageState, run: PowerRun, start: Field[Matrix], step: Field[int]
) -> dict[str, Shared]:
    return {"start": shared_start(state, run.spectrum, start), "step": plain(state, step)}


def lines(spectrum: Eigen) -> list[dict[str, Any]]:
    places = eigenvalue_places(spectrum)
    return [
        {
            "value": space.value,
            "text": number(space.value, places),
            "vector": eigenparts.line_vector(space).astype(float).tolist(),
        }
        for space in eigenparts.line_spaces(spectrum)
    ]


def _reason(run: PowerRun) -> str:
    places = eigenvalue_places(run.spectrum)
    reason: str = run.outcome
    if run.outcome is Outcome.CONVERGED and not run.rate:
        reason = "at_once"
    elif run.outcome is Outcome.MISSED_DOMINANT and len(run.leaders) > 1:
        reason = "missed_and_tied"
    elif run.outcome is Outcome.SLOW and run.rate == 1:
        reason = "defective"
    elif run.outcome is Outcome.NO_DOMINANT and not any(s.is_real for s in run.leaders):
        reason = "turning"
    elif run.outcome is Outcome.VANISHED and run.spectrum.spectral_radius:
        reason = "null_start"
    sentence = t(
        f"power_method.reason.{reason}",
        leaders=", ".join(number(space.value, places) for space in run.leaders[:4]),
        dominant=", ".join(number(space.value, places) for space in run.dominant[:4]),
        rate=number(run.rate or 0, places_to_tell_apart([run.rate or 0, 0.9999999999999999])),
        steps=run.steps,
        last=run.steps + 1,
    )
    if run.outcome is Outcome.CONVERGED and len(run.dominant) > 1:
        sentence += " " + t("power_method.reason.lucky")
    elif run.outcome is Outcome.CONVERGED and run.leaders[0].value.real < 0:
        sentence += " " + t("power_method.reason.flips")
    return sentence


def _iterates(run: PowerRun, steps: range) -> dict[str, list[str]]:
    return {
        "k": [str(k) for k in steps],
        t("power_method.estimate"): [number(run.estimates[k], 4) for k in steps],
        "xₖ": [short_point(run.iterates[k]) for k in steps],
    }


def around(run: PowerRun, step: int) -> str:
    """Four rows of the table, up to the step on the pad."""
    step = min(step, run.steps)
    first = max(step - 3, 0)
    columns = _iterates(run, range(first, run.steps + 1)[:4])
    rows = list(zip(*columns.values(), strict=True))
    rows[step - first] = tuple(f"**{cell}**" for cell in rows[step - first])
    return markdown_table(list(columns), rows)


def picture(state: PageState, run: PowerRun, start: Field[Matrix], step: Field[int]) -> None:
    if run.iterates.shape[1] == 2:
        pad(
            "topics/power_method/drawing.js",
            state,
            start_and_step(state, run, start, step),
            matrix=run.spectrum.matrix.floats.tolist(),
            iterates=run.iterates.tolist(),
            lines=lines(run.spectrum),
        )
    else:
        pad(
            "topics/power_method/bars.js",
            state,
            {"step": plain(state, step)},
            alt="power_method.bars_alt",
            iterates=run.iterates.tolist(),
            estimates=[number(value, 4) for value in run.estimates],
        )


def answer(run: PowerRun, step: int) -> None:
    notice(f"**{t(f'power_method.outcome.{run.outcome}')}** {_reason(run)}")
    st.markdown(around(run, step))


def errors(run: PowerRun, step: int) -> None:
    if run.steps and run.vector_errors.max() > 1e-15:
        chart(error_plot(run, step), t("power_method.error_alt"))


def every_step(state: PageState, run: PowerRun, field: Field[bool]) -> None:
    with fold(state, field, t("power_method.every_step"), "table") as is_open:
        if is_open:
            table(_iterates(run, range(run.steps + 1)), t("power_method.table_alt"))
