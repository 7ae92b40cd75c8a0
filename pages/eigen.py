"""Eigenvectors: the directions that a matrix does not turn."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from linalg_core import eigen
from linalg_core.eigen import Eigen
from linalg_core.steps.eigen import eigen_steps
from linalg_core.steps.powers import matrix_power_steps
from linalg_ui.app.run import run
from linalg_ui.classroom.lesson import LESSON_FIELDS, Lesson, Taught
from linalg_ui.classroom.stage import Stage
from linalg_ui.components.pad.pad import STAGE
from linalg_ui.shell.links import choice_field, flag_field, matrix_field
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.eigen import (
    answer_check,
    diagonalise,
    equation,
    export,
    fields,
    hunt,
    powers,
    question,
    views,
)
from linalg_ui.topics.eigen.examples import EXAMPLES
from linalg_ui.widgets.controls import toggle
from linalg_ui.widgets.editors import matrix_editor
from linalg_ui.widgets.probabilities import offer_to_rescale
from linalg_ui.widgets.results import Results
from linalg_ui.writing.notation import eigenvalue_places

A = matrix_field("A", EXAMPLES["symmetric"]["A"], square=True)
X = fields.X
DRAG = choice_field("drag", ("x", "columns"))
DISCS = flag_field("discs")
TRACE = flag_field("trace")
# Empty until one is chosen, so that a link which names `power` can still ask for the first.
VIEW = choice_field("view", ("", "lines", "hunt", "equation", "diagonalise", "powers"))
OF_VIEWS = (VIEW, hunt.ANGLE, hunt.FOUND, equation.SHIFT, STAGE, powers.POWER)
FIELDS = (A, X, DRAG, DISCS, TRACE, *OF_VIEWS, *answer_check.FIELDS, *LESSON_FIELDS)

# The state's generation and the matrix when the page was last drawn.
_LAST_SEEN = ScratchKey[tuple[int | None, str]](lambda: (None, ""))


def render(state: PageState) -> Taught:
    state.imply(VIEW, "hunt", by=hunt.FOUND)
    state.imply(VIEW, "equation", by=equation.SHIFT)
    state.imply(VIEW, "powers", by=powers.POWER)
    stage = Stage(state)
    stage.offer(EXAMPLES)
    with stage.input:
        matrix = matrix_editor(state, A, stage.tools, square=True)
        kept = Results(state, matrix.text)
        result = kept.get("eigen", lambda: eigen(matrix))
    _start_afresh_after_an_edit(state)
    lesson = stage.views(VIEW, _views(state, stage, kept, result))

    def answer() -> None:
        offer_to_rescale(state, A)
        lesson.answer()

    return stage.teach(replace(lesson, answer=answer))


def _start_afresh_after_an_edit(state: PageState) -> None:
    """What was found of one matrix says nothing about the next."""
    generation, text = state.scratch[_LAST_SEEN]
    if generation == state.generation and text != state[A].text:
        state[hunt.FOUND], state[equation.SHIFT] = "", None
    state.scratch[_LAST_SEEN] = state.generation, state[A].text


def _views(state: PageState, stage: Stage, kept: Results, result: Eigen) -> dict[str, Lesson]:
    discs, k = state[DISCS], powers.exponent(state, result)

    def discs_switch() -> None:
        with stage.more(DISCS):
            toggle(state, DISCS, t("eigen.discs"))

    def eigenspaces() -> None:
        views.picture(state, kept, result, A, X, DRAG, discs)

    def guarded(picture: Callable[[], None]) -> Callable[[], None]:
        is_hidden = views.hides_eigenvectors(state, VIEW)
        return partial(views.plain_picture, state, result) if is_hidden else picture

    view = partial(  # what every view has, unless it says otherwise
        Lesson,
        question=lambda: question.eigenlines(result),
        details=lambda: views.trace_check(state, TRACE, result),
        links=lambda: {page: (page, {"A": state[A].text}) for page in ("power_method", "svd")},
        steps=lambda: kept.get("steps", lambda: eigen_steps(state[A])),
        step_places=eigenvalue_places(result),
        own_fold=lambda: answer_check.answer_check(state, stage.tools, result),
        export=lambda: kept.export(export.of(result)),
    )
    return {
        "lines": view(
            controls=discs_switch,
            picture=guarded(eigenspaces),
            picture_teaches=result.matrix.shape[0] <= 3 or discs,
            answer=lambda: views.answer(kept, result),
            chart=lambda: views.spectrum(kept, result, discs),
            chart_is_the_point=discs,
        ),
        "hunt": view(
            fits=result.matrix.shape == (2, 2),
            picture=lambda: hunt.picture(state, result),
            answer=lambda: hunt.answer(state, kept, result),
        ),
        "equation": view(
            fits=views.window_of(kept, result) is not None,
            picture=lambda: equation.picture(state, result),
            answer=lambda: equation.answer(state, kept, result),
        ),
        "diagonalise": view(
            goal=lambda: diagonalise.goal(state, result),
            picture=guarded(lambda: diagonalise.picture(state, kept, result, eigenspaces)),
            picture_teaches=result.matrix.shape == (2, 2),
            answer=lambda: diagonalise.answer(kept, result),
            steps=lambda: diagonalise.steps(state, kept, result),
            export=lambda: diagonalise.export(state, kept, result),
        ),
        "powers": view(
            controls=lambda: powers.power_input(state, result),
            picture=guarded(lambda: powers.picture(state, kept, result)),
            answer=lambda: powers.answer(state, kept, result),
            details=lambda: powers.wide_formulas(kept, result, k),
            steps=lambda: kept.get("power steps", lambda: matrix_power_steps(result, k), k),
            export=lambda: kept.export(powers.export(kept, result, k), k),
        ),
    }


if __name__ == "__main__":
    run()
