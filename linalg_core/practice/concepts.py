"""Statements that class notes often get wrong, each with a picture that settles it.

Shared seeds depend on their order and number.
"""

from linalg_core.practice.dice import Dice
from linalg_core.practice.marking import Choice
from linalg_core.practice.problem import Problem

STATEMENTS = {
    "flipped": (True, "eigen", {"A": "1,2;2,1", "x": "1,-1"}),
    "only_symmetric": (False, "eigen", {"A": "4,1;2,3", "steps": "1"}),
    "largest_value": (False, "power_method", {"A": "1,0;0,-3", "x0": "1,1"}),
    "only_rotations": (False, "svd", {"A": "1,2;2,1"}),
    "divisor": (True, "pca", {"ddof": "0"}),
    "always_shrinks": (False, "power_method", {"A": "0.9,10;0,0.9", "x0": "0,1", "raw": "1"}),
    "right_angle": (True, "least_squares", {"data": "system"}),
    "always_saves": (False, "ratings", {"k": "2"}),
    "hessian": (False, "symmetric", {"g": "3,0"}),
    "units": (True, "pca", {"data": "wine"}),
}


def concept(name: str) -> Problem:
    is_true, page, parameters = STATEMENTS[name]
    answer = Choice("true" if is_true else "false", ("true", "false"))
    mistakes = {"misconception": Choice("false" if is_true else "true")}
    return Problem(f"concept_{name}", {}, answer, (page, parameters), None, mistakes)


def draw_concept(dice: Dice, level: int) -> Problem:
    return concept(dice.pick(list(STATEMENTS)))
