"""The start as c₁v₁ + c₂v₂."""

import streamlit as st

from linalg_core import eigenparts
from linalg_core.eigenparts import Part
from linalg_core.matrix import Matrix
from linalg_core.power_method import PowerRun
from linalg_ui.components.pad.pad import pad
from linalg_ui.figures import palette
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.power_method import views
from linalg_ui.widgets.layout import notice
from linalg_ui.writing.notation import (
    eigenvalue_places,
    number,
    places_to_tell_apart,
    tex,
    tex_equals,
    tex_point,
)


def goal(state: PageState, parts: tuple[Part, ...]) -> str | None:
    return None if parts or state.sight.is_secret else t("power_method.parts.goal_without")


def picture(
    state: PageState, run: PowerRun, parts: tuple[Part, ...], start: Field[Matrix], step: Field[int]
) -> None:
    if not parts:
        views.picture(state, run, start, step)
        return
    pad(
        "topics/power_method/parts.js",
        state,
        views.start_and_step(state, run, start, step),
        alt="power_method.parts_alt",
        iterates=run.iterates.tolist(),
        lines=views.lines(run.spectrum),
        order=[run.spectrum.spaces.index(part.space) for part in parts],
        weights=[float(part.weight) for part in parts],
    )


def answer(run: PowerRun, parts: tuple[Part, ...]) -> None:
    places = eigenvalue_places(run.spectrum)
    if not parts:
        values = ", ".join(number(space.value, places) for space in run.spectrum.spaces)
        notice(t(f"power_method.parts.{eigenparts.why_no_split(run.spectrum)}", values=values))
        return
    notice(_sentence(run, *parts))
    lines = [r"$A^k x_0 = c_1 \lambda_1^k v_1 + c_2 \lambda_2^k v_2$"]
    for index, part in enumerate(parts, 1):
        value = part.space.exact_value or part.space.value
        decimals = run.spectrum.matrix.in_decimals
        formulas = (
            rf"\lambda_{index} = {tex(value, places, decimals=decimals)},",
            f"v_{index} = {tex_point(part.vector)},",
            f"c_{index} {tex_equals(part.weight, decimals=True)}",
        )
        # The braces keep each formula on one line.
        colour = palette.direction(run.spectrum.spaces.index(part.space))
        lines.append(colour.text(" &ensp;".join(f"${{{each}}}$" for each in formulas)))
    st.markdown("\n\n".join(lines))


def _sentence(run: PowerRun, first: Part, second: Part) -> str:
    ratio = abs(second.space.value / first.space.value)
    if not second.weight:
        case = "only_first"
    elif not first.weight:
        case = "only_second"
    elif len(run.dominant) > 1:
        case = "tied"
    else:
        case = "fades" if ratio else "wiped"
    return t(f"power_method.parts.{case}", ratio=number(ratio, places_to_tell_apart([ratio, 1])))
