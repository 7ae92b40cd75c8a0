"""The power method: multiply, rescale, repeat."""

import streamlit as st

from linalg_core import growth, limits, power_method
from linalg_core.power_method import Outcome, PowerRun
from linalg_core.steps.power_method import power_steps
from linalg_ui import presets, questions, results, shell, snippets
from linalg_ui.components.pad import iterates_pad, power_pad
from linalg_ui.figures.power_method import error_plot, growth_plot, orbit_plot
from linalg_ui.links import flag_field, matrix_field, vector_field, whole_field
from linalg_ui.notation import number, places_to_tell_apart, point
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets import prediction
from linalg_ui.widgets.controls import fold, toggle
from linalg_ui.widgets.editors import matrix_editor, vector_editor
from linalg_ui.widgets.examples import preset_picker
from linalg_ui.widgets.layout import Slot, chart, notice, stage
from linalg_ui.widgets.steps import STEPS, worked_steps
from linalg_ui.widgets.tables import markdown_table, table
from linalg_ui.widgets.take_away import CODE, carry, take_away
from linalg_ui.widgets.theory import THEORY, theory

A = matrix_field("A", presets.POWER_METHOD["converged"]["A"], square=True)
START = vector_field("x0", presets.POWER_METHOD["converged"]["x0"])
STEP = whole_field("step", 3, 0, limits.POWER_STEPS)
RAW = flag_field("raw")
TABLE = flag_field("table")
FIELDS = (A, START, STEP, RAW, TABLE, STEPS, CODE, THEORY, *prediction.FIELDS)


def render(state: PageState) -> None:
    inputs, picture, answer = stage()
    with inputs:
        preset_picker(state, presets.POWER_METHOD)
        matrix = matrix_editor(state, A, square=True)
        st.markdown(t("power_method.start"))
        run = power_method(matrix, vector_editor(state, START, matrix.shape[0], nonzero=True))
        raw = toggle(state, RAW, t("power_method.raw"))
        carry(eigen=("eigen", {"A": matrix.text}))
    if prediction.hides_answer(
        state,
        lambda: questions.fate(growth.fate(run)) if raw else questions.ending(run),
        picture,
        answer,
    ):
        return
    (_growth if raw else _convergence)(state, run, picture, answer)
    if state.withholds_answer:
        return
    worked_steps(state, lambda: power_steps(matrix, state[START]), places=4)
    if raw:
        take_away(
            state,
            lambda: snippets.growth_code(matrix, state[START], growth.STEPS),
            lambda: results.growth_latex(run, state[START]),
        )
    else:
        take_away(
            state,
            lambda: snippets.power_code(matrix, state[START], run.steps),
            lambda: results.power_latex(run, state[STEP]),
        )
    theory(state)


def _convergence(state: PageState, run: PowerRun, picture: Slot, answer: Slot) -> None:
    with picture:
        if state[A].shape == (2, 2):
            power_pad(state, run, start=START, step=STEP)
        else:
            iterates_pad(state, run, step=STEP)
    if state.withholds_answer:
        return
    with answer:
        notice(f"**{t(f'power_method.outcome.{run.outcome}')}** {_reason(run)}")
        iterates = _iterates(run)
        st.markdown(_around(iterates, state[STEP]))
        if run.steps and run.vector_errors.max() > 1e-15:
            chart(error_plot(run, state[STEP]), t("power_method.error_alt"))
    with fold(state, TABLE, t("power_method.every_step"), "table") as is_open:
        if is_open:
            table(iterates, t("power_method.table_alt"))


def _growth(state: PageState, run: PowerRun, picture: Slot, answer: Slot) -> None:
    path, radius = growth.orbit(run, state[START]), run.spectrum.spectral_radius
    in_plane = state[A].shape == (2, 2)
    if not state.withholds_answer:
        with answer:
            notice(_growth_sentence(run, path))
    with answer if in_plane else picture:
        chart(
            growth_plot(path, radius, height=340 if in_plane else 480), t("power_method.growth_alt")
        )
    if in_plane:
        with picture:
            chart(orbit_plot(path), t("power_method.orbit_alt"))


def _growth_sentence(run: PowerRun, path: growth.Orbit) -> str:
    if run.outcome is Outcome.VANISHED:
        return t("power_method.growth.vanishes", last=run.steps + 1)
    rate, fate, places = growth.long_run_rate(run), growth.fate(run), results.growth_places(run)
    cause = "missed" if run.outcome is Outcome.MISSED_DOMINANT else "radius"
    radius = number(run.spectrum.spectral_radius, places)
    parts = [
        t(f"power_method.growth.{cause}", radius=radius, rate=number(rate, places)),
        t(f"power_method.growth.{fate}"),
    ]
    if peak := growth.passing_peak(run, path):
        ending = "still_growing" if peak == len(path.log_growth) - 1 else "transient"
        parts.append(
            t(
                f"power_method.growth.{ending}",
                fold=number(10 ** path.log_growth[peak], 1),
                step=peak,
            )
        )
    return " ".join(parts)


def _reason(run: PowerRun) -> str:
    places = places_to_tell_apart([space.value for space in run.spectrum.spaces])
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


def _iterates(run: PowerRun) -> dict[str, list[str]]:
    return {
        "k": [str(k) for k in range(run.steps + 1)],
        t("power_method.estimate"): [number(value, 4) for value in run.estimates],
        "xₖ": [point(x[:4]) + "…" * (len(x) > 4) for x in run.iterates],
    }


def _around(columns: dict[str, list[str]], step: int) -> str:
    """Four rows of the table, up to the step on the pad."""
    rows = list(zip(*columns.values(), strict=True))
    step = min(step, len(rows) - 1)
    rows[step] = tuple(f"**{cell}**" for cell in rows[step])
    return markdown_table(list(columns), rows[max(step - 3, 0) :][:4])


if __name__ == "__main__":
    shell.run()
