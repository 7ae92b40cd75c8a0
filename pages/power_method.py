"""The power method: multiply, rescale, repeat."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from linalg_core import eigenparts, growth, limits, markov, power_method
from linalg_core.inverse_power import shifted_run
from linalg_core.markov import Chain, Walk
from linalg_core.matrix import Matrix, as_matrix
from linalg_core.pagerank import google_matrix
from linalg_core.power_method import Outcome, PowerRun
from linalg_core.steps.growth import growth_steps
from linalg_core.steps.power_method import inverse_power_steps, power_steps
from linalg_ui.app.run import run
from linalg_ui.classroom.lesson import LESSON_FIELDS, Lesson, Taught
from linalg_ui.classroom.stage import Stage
from linalg_ui.shell.links import (
    choice_field,
    flag_field,
    matrix_field,
    vector_field,
    whole_field,
)
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.power_method import (
    chain,
    dynamics,
    export,
    pagerank,
    parts,
    question,
    shift,
    views,
)
from linalg_ui.topics.power_method.examples import EXAMPLES, PAGERANK_WRITTEN_OUT
from linalg_ui.topics.power_method.pagerank import DAMPING
from linalg_ui.topics.power_method.shift import SHIFT
from linalg_ui.widgets.editors import matrix_editor, vector_editor
from linalg_ui.widgets.probabilities import offer_to_rescale
from linalg_ui.widgets.results import Results

A = matrix_field("A", EXAMPLES["converged"]["A"], square=True)
START = vector_field("x0", EXAMPLES["converged"]["x0"])
STEP = whole_field("step", 3, 0, limits.POWER_STEPS)
# Empty until one is chosen, so that a link which names `shift` can still ask for the first.
VIEW = choice_field("view", ("", "iterates", "parts", "growth", "shift", "chain"))
RAW = choice_field("raw", ("", "0", "1"))
TABLE = flag_field("table")
FIELDS = (A, START, STEP, VIEW, SHIFT, DAMPING, RAW, TABLE, *LESSON_FIELDS)


def render(state: PageState) -> Taught:
    state.imply(VIEW, "shift", by=SHIFT)
    _read_other_spellings(state)
    stage = Stage(state)
    with stage.input:
        matrix = matrix_editor(state, A, stage.tools, square=True)
        start = vector_editor(state, START, matrix.shape[0], r"x_0^\top", nonzero=True)
        if state[VIEW] == "shift" and not state[DAMPING]:
            vector_editor(state, SHIFT, 1, "s")
    damping = state[DAMPING]
    wants_chain = damping is not None or state[VIEW] == "chain"
    # An example that is no chain leaves that view, which would otherwise find fault with it.
    leaving = {VIEW.name: "iterates"} if wants_chain else {}
    stage.offer({name: leaving | example for name, example in EXAMPLES.items()})
    kept = Results(state, matrix.text, start.text, state.text(DAMPING.name))
    states = kept.get("chain", lambda: _chain_of(matrix, damping))
    walk = kept.get("walk", lambda: markov.walk(states, start)) if states else None
    table = _power_views(state, kept, walk)
    if walk:
        table["chain"] = _chain_view(state, kept, walk)
    elif wants_chain:
        table["chain"] = _in_place_of_a_chain(state, table["iterates"])
    lesson = stage.views(VIEW, table)
    with stage.controls if wants_chain else stage.more():
        pagerank.controls(state, A)

    def answer() -> None:
        if not (damping or walk):
            offer_to_rescale(state, A)
        lesson.answer()

    return stage.teach(replace(lesson, answer=answer))


def _power_views(state: PageState, kept: Results, walk: Walk | None) -> dict[str, Lesson]:
    matrix, start, step = state[A], state[START], state[STEP]
    result = partial(kept.get, "run", lambda: power_method(matrix, start))
    split = partial(kept.get, "split", lambda: eigenparts.split(result().spectrum, start))
    view = partial(  # what every view has, unless it says otherwise
        Lesson,
        fits=not state[DAMPING],
        question=lambda: question.ending(result()),
        chart=lambda: views.errors(result(), step),
        links=lambda: {"eigen": ("eigen", {"A": matrix.text})},
        details=lambda: views.every_step(state, result(), TABLE),
        steps=lambda: kept.get("steps", lambda: power_steps(matrix, start)),
        step_places=4,
        export=lambda: kept.export(export.of_convergence(result(), start, step), step),
    )

    def answer() -> None:
        views.answer(result(), step)
        if walk:
            chain.aside(walk)

    return {
        "iterates": view(
            picture=lambda: views.picture(state, result(), START, STEP), answer=answer
        ),
        "parts": view(
            fits=not state[DAMPING] and matrix.shape[0] == 2,
            goal=lambda: parts.goal(state, split()),
            picture=lambda: parts.picture(state, result(), split(), START, STEP),
            answer=lambda: parts.answer(result(), split()),
        ),
        "growth": _growth_view(state, kept, view, result),
        "shift": _shift_view(state, kept, view, result),
    }


def _growth_view(
    state: PageState, kept: Results, view: Callable[..., Lesson], result: Callable[[], PowerRun]
) -> Lesson:
    matrix, start = state[A], state[START]
    logs = partial(kept.get, "logs", lambda: growth.log_growth(result(), start))
    is_plane = matrix.shape[0] == 2

    def portrait() -> None:
        dynamics.portrait(state, result().spectrum, START)

    def lengths() -> None:
        dynamics.lengths(result(), logs())

    def lengths_beside() -> None:
        if result().outcome is not Outcome.VANISHED:  # a logarithmic axis has no zero
            lengths()

    return view(
        goal=lambda: None if is_plane else t("power_method.growth.goal"),
        question=lambda: question.fate(growth.fate(result())),
        picture=portrait if is_plane else lengths,
        answer=lambda: dynamics.answer(result(), logs()),
        chart=lengths_beside if is_plane else None,
        details=lambda: dynamics.details(matrix),
        steps=lambda: kept.get("growth_steps", lambda: growth_steps(result().spectrum, start)),
        export=lambda: kept.export(export.of_growth(result(), start), "growth"),
    )


def _shift_view(
    state: PageState, kept: Results, view: Callable[..., Lesson], result: Callable[[], PowerRun]
) -> Lesson:
    start, cell, s, step = state[START], state[SHIFT], shift.value_of(state), state[STEP]
    run = partial(kept.get, "shifted", lambda: shifted_run(result().spectrum, start, s), cell.text)
    return view(
        question=lambda: question.shifted(shift.ending(run()), float(s)),
        picture=lambda: shift.picture(state, result(), run()),
        answer=lambda: shift.answer(result(), run(), s, step),
        chart=lambda: views.errors(done, step) if (done := run()) else None,
        details=lambda: views.every_step(state, done, TABLE) if (done := run()) else None,
        steps=lambda: kept.get(
            "shift_steps", lambda: inverse_power_steps(result().spectrum, start, cell), cell.text
        ),
        export=lambda: kept.export(
            export.of_shift(state[A], start, cell, run()), "shift", cell.text
        ),
    )


def _in_place_of_a_chain(state: PageState, iterates: Lesson) -> Lesson:
    def answer() -> None:
        chain.why_not(state, A)
        iterates.answer()

    return replace(iterates, fits=True, goal=lambda: "", answer=answer)


def _chain_of(matrix: Matrix, damping: Matrix | None) -> Chain | None:
    if damping and (matrix.floats >= 0).all():
        matrix = google_matrix(matrix, damping.entries[0][0])
    return markov.markov_chain(matrix)


def _chain_view(state: PageState, kept: Results, walk: Walk) -> Lesson:
    matrix, start, damping, moves = state[A], state[START], state[DAMPING], walk.chain.moves
    carried = "google" if damping else "eigen"
    return Lesson(
        question=lambda: question.settling(walk.ending),
        picture=lambda: chain.picture(state, walk, matrix, START, STEP),
        answer=lambda: chain.answer(walk, matrix, start, state[STEP], damping),
        links=lambda: {carried: ("eigen", {"A": (as_matrix(moves) if damping else matrix).text})},
        details=(lambda: pagerank.details(moves, damping)) if damping else None,
        export=lambda: kept.export(export.of_chain(matrix, start, walk, damping), "chain"),
    )


def _read_other_spellings(state: PageState) -> None:
    """Those that older links use, in the address or at a scene's Reveal."""
    problems = state.problems  # of the rest of the link, which a change would clear
    if state[RAW]:
        if state[RAW] == "1":
            state[VIEW] = "growth"
        elif state[VIEW] == "growth":
            state[VIEW] = "iterates"
        state[RAW] = ""
    if state[A].text == PAGERANK_WRITTEN_OUT and state[VIEW] == "chain" and not state[DAMPING]:
        example = EXAMPLES["pagerank"]
        state[A], state[DAMPING] = A.read(example[A.name]), DAMPING.read(example[DAMPING.name])
    state.problems = problems


if __name__ == "__main__":
    run()
