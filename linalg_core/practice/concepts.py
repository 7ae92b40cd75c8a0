"""Statements that class notes often get wrong, each with a picture of its reason or counterexample.

Shared seeds depend on their order and number: a further one needs a new topic name.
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
    "hessian": (False, "symmetric", {"g": "3,0", "view": "surface"}),
    "units": (True, "pca", {"data": "wine"}),
    "zero_eigenvalue": (True, "eigen", {"A": "1,2;2,4", "x": "2,-1"}),
    "sum_of_vectors": (False, "eigen", {"A": "2,0;0,1", "x": "1,1"}),
    "real_eigenvalue": (False, "eigen", {"A": "0,-1;1,0"}),
    "odd_size": (True, "eigen", {"A": "0,-1,0;1,0,0;0,0,1"}),
    "row_operations": (False, "eigen", {"A": "1,1;1,1"}),
    "transpose_values": (True, "eigen", {"A": "4,2;1,3"}),
    "square_vector": (False, "eigen", {"A": "1,0;0,-1", "x": "1,1"}),
    "inverse_values": (True, "eigen", {"A": "2/3,-1/3;-1/3,2/3", "x": "1,1"}),
    "distinct_values": (True, "eigen", {"A": "1,1;0,2"}),
    "repeated_value": (False, "eigen", {"A": "2,1,1;1,2,1;1,1,2"}),
    "invertible": (False, "eigen", {"A": "1,1;0,1"}),
    "same_polynomial": (False, "eigen", {"A": "2,1;0,2"}),
    "similar_values": (True, "eigen", {"A": "4,1;2,3", "steps": "1"}),
    "spectral_theorem": (True, "symmetric", {"A": "2,1,1;1,2,1;1,1,2"}),
    "any_two_orthogonal": (False, "eigen", {"A": "2,0;0,2", "x": "1,1"}),
    "only_orthogonally": (True, "symmetric", {"A": "5,2;2,2"}),
    "positive_entries": (False, "symmetric", {"A": "1,2;2,1", "view": "surface"}),
    "positive_determinant": (False, "symmetric", {"A": "-2,1;1,-2", "view": "surface"}),
    "largest_on_circle": (True, "symmetric", {"A": "2,1;1,2", "view": "surface"}),
    "any_start": (False, "power_method", {"A": "2,1;1,2", "x0": "1,-1"}),
    "every_matrix": (True, "svd", {"A": "2,2;-1/2,1/2;-2,-2"}),
    "absolute_values": (False, "svd", {"A": "3,0;4,5"}),
    "rank_count": (True, "svd", {"A": "1,2;2,4"}),
    "area": (True, "svd", {"A": "2,2;-1,1"}),
    "unique_svd": (False, "svd", {"A": "2,0;0,2"}),
    "null_space": (True, "svd", {"A": "1,1,0;0,1,1", "view": "subspaces"}),
    "uncorrelated": (
        True,
        "pca",
        {"points": "2,1;3,2;4,4;5,4;6,6", "view": "moves", "moment": "2"},
    ),
    "same_line": (False, "least_squares", {"points": "-3,-1;-1,-1;1,3;3,3", "compare": "1"}),
    "unique_fit": (False, "least_squares", {"A": "1,1;1,1;1,1", "b": "1;2;3"}),
    "always_solvable": (True, "least_squares", {"A": "1,0;0,1;1,1", "b": "1;1;0"}),
}
FIRST_TEN = tuple(STATEMENTS)[:10]


def concept(name: str) -> Problem:
    is_true, page, parameters = STATEMENTS[name]
    answer = Choice("true" if is_true else "false", ("true", "false"))
    mistakes = {"misconception": Choice("false" if is_true else "true")}
    return Problem(f"concept_{name}", {}, answer, (page, parameters), None, mistakes)


def draw_concept(dice: Dice, level: int) -> Problem:
    return concept(dice.pick(FIRST_TEN))
