from itertools import permutations

import pytest

from linalg_core.practice import practice_problem
from linalg_core.practice.progress import Outcome, Progress, Record, set_of

TYPED, TRUE_OR_FALSE = (practice_problem("course", "mixed", 1, number) for number in (1, 4))
MOVES = {
    "right": lambda progress: progress.answer_rightly(1, "5|2"),
    "wrong": lambda progress: progress.answer_wrongly(1, TYPED),
    "guess": lambda progress: progress.answer_wrongly(1, TRUE_OR_FALSE),
    "look": lambda progress: progress.see_solution(1),
    "retry": lambda progress: progress.retry(set_of(1)),
    "clear": lambda progress: progress.clear(set_of(1)),
}


@pytest.mark.parametrize(
    ("moves", "outcome"),
    [
        ("wrong", Outcome.MISSED),
        ("wrong right", Outcome.SOLVED),
        ("right look wrong retry", Outcome.SOLVED),
        ("look wrong right right", Outcome.SOLVED_WITH_HELP),
        ("guess right", Outcome.SOLVED_WITH_HELP),
        ("look right retry", Outcome.MISSED),
        ("look right retry right", Outcome.SOLVED),
        ("right clear", Outcome.UNTRIED),
    ],
)
def test_what_a_run_of_moves_comes_to(moves, outcome):
    progress = Progress()
    for move in moves.split():
        MOVES[move](progress)
    assert progress[1].outcome == outcome


def test_records_merge_alike_in_any_order():
    records = [Record(0, Outcome.SOLVED, "1"), Record(1), Record(1, Outcome.MISSED)]
    for order in permutations(records):
        progress = Progress()
        for record in order:
            progress.merge(1, record)
        assert progress[1] == records[-1]


@pytest.mark.parametrize(
    ("solved", "number"), [([], 1), ([1, 2, 4], 3), (range(1, 11), None), ([1, 11], 12), ([500], 1)]
)
def test_where_a_student_left_off(solved, number):
    progress = Progress({each: Record(0, Outcome.SOLVED) for each in solved})
    assert progress.first_unanswered(progress.set_in_hand()) == number
