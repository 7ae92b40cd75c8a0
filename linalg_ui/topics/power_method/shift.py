"""The shifted inverse power method. Where the shift is an eigenvalue, there is no run."""

from dataclasses import replace

import numpy as np
import streamlit as st

from linalg_core.cloud import spell
from linalg_core.eigen import Eigenspace
from linalg_core.exact.carry import matrix_text
from linalg_core.inverse_power import borders, distance, nearest, offset
from linalg_core.matrix import matrix_from_cells
from linalg_core.power_method import TOLERANCE, PowerRun
from linalg_core.reading.cells import Number
from linalg_core.steps.characteristic import eigenvalue
from linalg_ui.components.bridge import Shared
from linalg_ui.components.pad.pad import pad
from linalg_ui.shell.links import vector_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.power_method import views
from linalg_ui.widgets.layout import notice
from linalg_ui.writing.notation import eigenvalue_places, number, places_to_tell_apart

# One cell, so that 5/2 and sqrt(2) stay exact.
SHIFT = replace(
    vector_field("shift", "0"),
    read=lambda text: matrix_from_cells([[text]]),
    passing=True,
    public=True,
)


def value_of(state: PageState) -> Number:
    return state[SHIFT].entries[0][0]


def picture(state: PageState, plain: PowerRun, run: PowerRun | None) -> None:
    """The `plain` run says which eigenvalues the start has a component for."""
    spectrum, places = plain.spectrum, eigenvalue_places(plain.spectrum)
    reals = [space for space in spectrum.spaces if space.is_real]
    stops = {complex(x).real: x for x in [*borders(plain.in_play), *map(eigenvalue, reals)]}
    leaders = run.leaders if run else nearest(spectrum.spaces, value_of(state))[:1]

    def store(value: float) -> None:
        """On a stop, the shift keeps that stop's fraction or root."""
        text = spell(value)
        if value in stops:
            text = matrix_text(np.array([[stops[value]]], dtype=object))
        state[SHIFT] = SHIFT.read(text)

    pad(
        "topics/power_method/shift.js",
        state,
        {"shift": Shared(state[SHIFT].floats.item(), store)},
        alt="power_method.shift_alt",
        eigenvalues=[
            {
                "at": [space.value.real, space.value.imag],
                "text": number(space.value, places),
                "colour": ("green", "violet")[reals.index(space) % 2]
                if space.is_real
                else "orange",
                "chain": plain.in_play[space],
            }
            for space in spectrum.spaces
        ],
        stops=list(stops),
        known={
            "leaders": [spectrum.spaces.index(space) for space in leaders],
            "rate": 1 if run is None or run.rate is None else run.rate,
            "isHit": run is None,
        },
        isSecret=state.sight.withholds_answer,
    )


def ending(run: PowerRun | None) -> str:
    """What the prediction asks for."""
    if run is None:
        return "no_inverse"
    if len(run.leaders) > 1:
        return "no_dominant"
    return "nearest" if run.leaders[0] in run.dominant else "farther"


def answer(plain: PowerRun, run: PowerRun | None, s: Number, step: int) -> None:
    def named(spaces: tuple[Eigenspace, ...]) -> str:
        return ", ".join(number(each.value, eigenvalue_places(plain.spectrum)) for each in spaces)

    if run is None:
        hit = nearest(plain.spectrum.spaces, s)[:1]
        case = "near_singular" if distance(hit[0], s) else "singular"
        notice(t(f"power_method.shift.{case}", value=named(hit)))
        return
    case = ending(run)
    if case == "no_dominant" and len(run.leaders) == 2 and not run.leaders[0].is_real:
        case = "complex"
    sentences = [t(f"power_method.shift.{case}", values=named(run.leaders[:4]))]
    if run.leaders[0] not in run.dominant:
        sentences.append(t("power_method.shift.missed", values=named(run.dominant[:4])))
    if len(run.leaders) == 1:
        sentences += _speed(run, s)
    notice(" ".join(sentences))
    st.markdown(views.around(run, step))


def _speed(run: PowerRun, s: Number) -> list[str]:
    (goal,) = run.leaders
    if run.in_play[goal] > 1:
        return [t("power_method.shift.defective")]
    if not run.rate:
        return [t("power_method.shift.at_once")]
    rival = nearest((space for space in run.in_play if space is not goal), s)[0]
    places = places_to_tell_apart([run.rate, 1])
    near, far = (number(distance(space, s), places) for space in (goal, rival))
    arrived = np.flatnonzero(run.vector_errors <= TOLERANCE)
    sentences = [
        t("power_method.shift.rate", near=near, far=far, rate=number(run.rate, places)),
        t("power_method.shift.arrives", step=arrived[0])
        if len(arrived)
        else t("power_method.shift.slow", steps=run.steps),
    ]
    if complex(offset(goal, s)).real < 0:
        sentences.append(t("power_method.shift.flips"))
    return sentences
