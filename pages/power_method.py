"""The power method: multiply, rescale, repeat."""

from dataclasses import replace

from linalg_core import eigenparts, growth, limits, markov, power_method
from linalg_core.steps.power_method import power_steps
from linalg_ui.classroom.lesson import LESSON_FIELDS, Lesson
from linalg_ui.classroom.stage import Stage
from linalg_ui.shell.links import (
    choice_field,
    flag_field,
    matrix_field,
    vector_field,
    whole_field,
)
from linalg_ui.shell.run import run
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.power_method import chain, export, parts, question, views
from linalg_ui.topics.power_method.examples import EXAMPLES
from linalg_ui.widgets.editors import matrix_editor, vector_editor
from linalg_ui.widgets.results import Results

A = matrix_field("A", EXAMPLES["converged"]["A"], square=True)
START = vector_field("x0", EXAMPLES["converged"]["x0"])
STEP = whole_field("step", 3, 0, limits.POWER_STEPS)
VIEW = choice_field("view", ("iterates", "parts", "growth", "chain"))
RAW = choice_field("raw", ("", "0", "1"))
TABLE = flag_field("table")
FIELDS = (A, START, STEP, VIEW, RAW, TABLE, *LESSON_FIELDS)


def render(state: PageState) -> None:
    stage = Stage(state)
    with stage.input:
        matrix = matrix_editor(state, A, stage.tools, square=True)
        start = vector_editor(state, START, matrix.shape[0], r"x_0^\top", nonzero=True)
    _read_raw_as_view(state)
    stage.offer(EXAMPLES)
    kept = Results(state, matrix.text, start.text)
    result = kept.get("run", lambda: power_method(matrix, start))
    states = kept.get("chain", lambda: markov.markov_chain(matrix))
    walk = kept.get("walk", lambda: markov.walk(states, start)) if states else None
    fits = {"iterates": True, "parts": matrix.shape[0] == 2, "growth": True, "chain": walk}
    view = stage.views(VIEW, [name for name in fits if fits[name]])

    def answer() -> None:
        views.answer(result, state[STEP])
        chain.aside(matrix, walk)

    lesson = Lesson(
        question=lambda: question.ending(result),
        picture=lambda: views.picture(state, result, START, STEP),
        answer=answer,
        chart=lambda: views.errors(result, state[STEP]),
        links=lambda: {"eigen": ("eigen", {"A": matrix.text})},
        details=lambda: views.every_step(state, result, TABLE),
        steps=lambda: kept.get("steps", lambda: power_steps(matrix, start)),
        step_places=4,
        export=kept.export(export.of_convergence(result, start, state[STEP]), state[STEP]),
    )
    if view == "parts":
        split = kept.get("split", lambda: eigenparts.split(result.spectrum, start))
        if not split and not stage.is_secret:
            state.goal = t("power_method.parts.goal_without")
        lesson = replace(
            lesson,
            picture=lambda: parts.picture(state, result, split, START, STEP),
            answer=lambda: parts.answer(result, split),
        )
    elif view == "chain" and walk:
        lesson = Lesson(
            question=lambda: question.settling(walk.ending),
            picture=lambda: chain.picture(state, walk, matrix, START, STEP),
            answer=lambda: chain.answer(walk, start, state[STEP]),
            links=lesson.links,
            export=kept.export(export.of_chain(matrix, start, walk), view),
        )
    elif view == "growth":
        path = kept.get("orbit", lambda: growth.orbit(result, start))
        lesson = replace(
            lesson,
            question=lambda: question.fate(growth.fate(result)),
            picture=lambda: views.growth_picture(result, path),
            answer=lambda: views.growth_answer(result, path),
            chart=lambda: views.growth_beside(result, path),
            details=None,
            export=kept.export(export.of_growth(result, start), view),
        )
    stage.teach(lesson)


def _read_raw_as_view(state: PageState) -> None:
    """`raw=1` is another spelling of `view=growth`, in a link or at a scene's Reveal."""
    if not state[RAW]:
        return
    problems = state.problems  # of the rest of the link, which a change would clear
    if state[RAW] == "1":
        state[VIEW] = "growth"
    elif state[VIEW] == "growth":
        state[VIEW] = "iterates"
    state[RAW], state.problems = "", problems


if __name__ == "__main__":
    run()
