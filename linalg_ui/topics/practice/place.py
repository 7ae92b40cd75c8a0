"""Where the student is among the problems, what they have done, and how they move on."""

from collections import defaultdict

from linalg_core.practice import practice_problem
from linalg_core.practice.problem import Problem
from linalg_core.practice.progress import Progress
from linalg_core.practice.stages import StagedProblem
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.topics.practice.fields import (
    ANSWER,
    HELP,
    LEVEL,
    NUMBER,
    SEED,
    SOLUTION,
    SUMMARY,
    TOPIC,
)
from linalg_ui.widgets.results import Results

# This session's copy of what the browser keeps, by series.
PROGRESS = ScratchKey[defaultdict[str, Progress]](lambda: defaultdict(Progress))
# The series that the browser has reported on.
HEARD = ScratchKey[set[str]](set)
# The state's generation when it was left to the page to choose the problem.
_LEFT_OPEN = ScratchKey[int | None](lambda: None)
# Its generation when a solution was last shown.
_SOLUTION_NOTED = ScratchKey[int | None](lambda: None)


def series_of(state: PageState) -> str:
    """Names the endless row of problems. Browsers store progress under this name."""
    return f"{state[TOPIC]}/{state[LEVEL]}/{state[SEED]}"


def progress_of(state: PageState) -> Progress:
    return state.scratch[PROGRESS][series_of(state)]


def problem_at(state: PageState, number: int) -> Problem | StagedProblem:
    seed, topic, level = state[SEED], state[TOPIC], state[LEVEL]
    kept = Results(state, series_of(state))
    return kept.get("problem", lambda: practice_problem(seed, topic, level, number), number)


def go_to(state: PageState, number: int) -> None:
    """A solved problem comes back with the student's answer."""
    state.apply({NUMBER.name: str(number), ANSWER.name: progress_of(state)[number].answer})


def go_to_summary(state: PageState) -> None:
    state.apply({SUMMARY.name: "1"})


def note_solution(state: PageState) -> None:
    """By a button, a link or Back. Only once, or a tab left open would spoil another's retry."""
    is_shown = state[HELP] == SOLUTION and not state[SUMMARY]
    if is_shown and state.scratch[_SOLUTION_NOTED] != state.generation:
        state.scratch[_SOLUTION_NOTED] = state.generation
        progress_of(state).see_solution(state[NUMBER])


def resume(state: PageState) -> bool:
    """Without a number, go on where the student left off. Returns whether that is still a guess."""
    for field in (SEED, ANSWER, HELP, SUMMARY):  # such a link is to one problem, for everyone
        state.imply(NUMBER, 1, by=field)
    if not state[NUMBER]:
        state.scratch[_LEFT_OPEN] = state.generation
    elif state.scratch[_LEFT_OPEN] != state.generation or state[ANSWER] or state[HELP]:
        return False
    progress, link_problems = progress_of(state), state.problems
    numbers = progress.set_in_hand()
    unanswered = progress.first_unanswered(numbers)
    state[NUMBER] = unanswered or numbers[-1]
    state[SUMMARY] = unanswered is None
    state.problems = link_problems  # this was no change of the visitor's
    if series_of(state) not in state.scratch[HEARD]:
        return True
    state.scratch[_LEFT_OPEN] = None
    return False
