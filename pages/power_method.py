"""The power method: multiply, rescale, repeat."""

import streamlit as st

from linalg_core import limits, power_method
from linalg_core.power_method import Outcome, PowerRun
from linalg_core.steps.power_method import power_steps
from linalg_ui import presets, results, shell, snippets
from linalg_ui.components.pad import power_pad
from linalg_ui.figures.power_method import error_plot, iterate_bars
from linalg_ui.links import matrix_field, vector_field, whole_field
from linalg_ui.notation import number, places_to_tell_apart, point
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.editors import matrix_editor, preset_picker, vector_editor
from linalg_ui.widgets.layout import THEORY, chart, notice, stage, theory
from linalg_ui.widgets.steps import STEPS, worked_steps
from linalg_ui.widgets.tables import table
from linalg_ui.widgets.take_away import CODE, carry, take_away

A = matrix_field("A", presets.POWER_METHOD["converged"]["A"], square=True)
START = vector_field("x0", presets.POWER_METHOD["converged"]["x0"])
STEP = whole_field("step", 3, 0, limits.POWER_STEPS)
FIELDS = (A, START, STEP, STEPS, CODE, THEORY)


def render(state: PageState) -> None:
    inputs, picture, answer = stage()
    with inputs:
        preset_picker(state, presets.POWER_METHOD)
        matrix = matrix_editor(state, A, square=True)
        st.markdown(t("power_method.start"))
        run = power_method(matrix, vector_editor(state, START, matrix.shape[0], nonzero=True))
    with picture:
        if matrix.shape == (2, 2):
            power_pad(state, run, start=START, step=STEP)
        else:
            chart(iterate_bars(run, state[STEP]), t("power_method.bars_alt"))
    with answer:
        notice(f"**{t(f'power_method.outcome.{run.outcome}')}** {_reason(run)}")
        _iterates(run)
        if run.steps and run.vector_errors.max() > 1e-15:
            chart(error_plot(run), t("power_method.error_alt"))
    with inputs:
        carry(eigen=("eigen", {"A": matrix.text}))
    worked_steps(state, lambda: power_steps(matrix, state[START]), places=4)
    take_away(
        state,
        lambda: snippets.power_code(matrix, state[START], run.steps),
        lambda: results.power_latex(run),
    )
    theory(state)


def _reason(run: PowerRun) -> str:
    places = places_to_tell_apart([space.value for space in run.spectrum.spaces])
    reason: str = run.outcome
    if run.outcome is Outcome.CONVERGED and not run.rate:
        reason = "at_once"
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


def _iterates(run: PowerRun) -> None:
    columns = {
        "k": list(range(run.steps + 1)),
        t("power_method.estimate"): [number(value, 4) for value in run.estimates],
        "xₖ": [point(x[:8]) + "…" * (len(x) > 8) for x in run.iterates],
    }
    table(columns, t("power_method.table_alt"), rows_shown=4)


if __name__ == "__main__":
    shell.run()
