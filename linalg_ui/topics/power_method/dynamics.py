"""Aᵏx without rescaling: the phase portrait, and the length at each step."""

import numpy as np
import streamlit as st

from linalg_core import eigenparts, growth
from linalg_core.eigen import Eigen
from linalg_core.eigen.long_run import beyond_circle
from linalg_core.matrix import Matrix
from linalg_core.numerics.arrays import Floats
from linalg_core.power_method import Outcome, PowerRun
from linalg_ui.components.pad.pad import pad
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.power_method import views
from linalg_ui.topics.power_method.examples import EXAMPLES
from linalg_ui.topics.power_method.export import growth_places
from linalg_ui.topics.power_method.figures import growth_plot
from linalg_ui.widgets.layout import chart, notice
from linalg_ui.writing.notation import number, places_to_tell_apart


def portrait(state: PageState, spectrum: Eigen, start: Field[Matrix]) -> None:
    is_secret, radius = state.sight.withholds_answer, spectrum.spectral_radius
    pad(
        "topics/power_method/portrait.js",
        state,
        {"start": views.shared_start(state, spectrum, start)},
        alt="power_method.portrait_alt",
        matrix=spectrum.matrix.floats.tolist(),
        lines=views.lines(spectrum),
        sides=[beyond_circle(space) for space in eigenparts.line_spaces(spectrum)],
        # Whether no step turns a point by 45° or more, so that the joins follow a curve.
        isSmooth=all(abs(np.angle(value)) < np.pi / 4 for value in spectrum.values),
        excursion=growth.excursion(spectrum),
        radius=radius,
        radiusText=number(radius, places_to_tell_apart([radius, 1])),
        steps=growth.STEPS,
        origin="" if is_secret else t(f"power_method.origin_name.{growth.origin(spectrum)}"),
        isSecret=is_secret,
    )


def lengths(run: PowerRun, logs: Floats) -> None:
    chart(growth_plot(logs, run.spectrum.spectral_radius), t("power_method.growth_alt"))


def answer(run: PowerRun, logs: Floats) -> None:
    spectrum = run.spectrum
    kind = growth.origin(spectrum)
    sentences = [t(f"power_method.origin.{kind}")]
    if kind in ("attractor", "repeller", "saddle", "fixed_attracts", "fixed_repels"):
        if any(space.is_real and space.value.real < 0 for space in spectrum.spaces):
            sentences.append(t("power_method.growth.negative"))
        if not spectrum.values.all():
            sentences.append(t("power_method.growth.singular"))
    notice(" ".join(sentences))
    st.markdown(_from_this_start(run, logs))
    if _is_the_network(spectrum.matrix):
        st.markdown(t("power_method.network.gradient"))


def details(matrix: Matrix) -> None:
    if _is_the_network(matrix):
        st.markdown(t("power_method.network.training"))


def _is_the_network(matrix: Matrix) -> bool:
    return matrix.text == EXAMPLES["network"]["A"]


def _from_this_start(run: PowerRun, logs: Floats) -> str:
    if run.outcome is Outcome.VANISHED:
        return t("power_method.growth.vanishes", last=run.steps + 1)
    rate, fate, places = growth.long_run_rate(run), growth.fate(run), growth_places(run)
    cause = "missed" if run.outcome is Outcome.MISSED_DOMINANT else "radius"
    radius = number(run.spectrum.spectral_radius, places)
    law = "linear" if fate == "drifts" and growth.degree(run) == 1 else fate
    parts = [
        t(f"power_method.growth.{cause}", radius=radius, rate=number(rate, places)),
        t(f"power_method.growth.{law}", degree=growth.degree(run)),
    ]
    if peak := growth.passing_peak(run, logs):
        ending = "still_growing" if peak == len(logs) - 1 else "transient"
        fold = 10 ** logs[peak]
        fold_text = number(fold, 1 if fold > 2 else 2)
        parts.append(t(f"power_method.growth.{ending}", fold=fold_text, step=peak))
    return " ".join(parts)
