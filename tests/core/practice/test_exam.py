"""Staged problems, answered by SymPy in other orders, scales, signs and bases than ours."""

import hashlib
from itertools import product
from random import Random

import numpy as np
import pytest
import sympy

from linalg_core import check_diagonalization, check_svd
from linalg_core.checking import Remark
from linalg_core.practice import CONCEPT_QUESTIONS, LEVELS, STAGED_TOPICS, practice_problem
from linalg_core.practice.answers.unclear import Unclear
from linalg_core.practice.concepts import STATEMENTS
from linalg_core.practice.exam import (
    DECISIONS,
    diagonalise,
    orthogonally_diagonalise,
    svd_by_hand,
)
from linalg_core.practice.problem import RIGHT

NEW_TOPICS = (*STAGED_TOPICS, CONCEPT_QUESTIONS)
every_staged_topic = pytest.mark.parametrize(
    ("topic", "level"), list(product(STAGED_TOPICS, LEVELS))
)


def some_problems(topic, level):
    return [practice_problem("marking", topic, level, number) for number in range(1, 11)]


def typed(entries, places=None):
    """A matrix goes column by column."""
    entries = entries.T if isinstance(entries, sympy.MatrixBase) else entries
    if places:
        return "|".join(f"{float(entry):.{places}f}" for entry in entries)
    return "|".join(str(entry).replace("*I", "i").replace("I", "i") for entry in entries)


def another_basis(vectors, random):
    size = len(vectors)
    while not (mix := sympy.Matrix(size, size, lambda *_: random.randint(-2, 2))).det():
        pass
    mixed = sympy.Matrix.hstack(*vectors) * mix
    return [mixed[:, column] for column in range(size)]


def worked_by_sympy(problem, random):
    """For each stage, its option or what goes into each group of boxes."""
    a, is_svd = sympy.Matrix(problem.given["A"]), problem.kind == "svd_by_hand"
    square, sign = a.T * a if is_svd else a, random.choice((1, -1))
    roots = [value for value, count in square.eigenvals().items() for _ in range(count)]
    random.shuffle(roots)
    stages = [[[sign * c for c in square.charpoly().all_coeffs()]], [roots]]
    if not all(root.is_real for root in roots):
        return [*stages, "not_real"]
    pairs = []
    for value, _, vectors in square.eigenvects():
        basis = another_basis(vectors, random)
        is_plain = problem.kind == "diagonalise"
        pairs += [(value, v) for v in (basis if is_plain else sympy.GramSchmidt(basis, True))]
    random.shuffle(pairs)
    stages.append([sympy.Matrix.hstack(*(v for _, v in pairs))])
    if is_svd:
        pairs.sort(key=lambda pair: -pair[0])
    values, p = [value for value, _ in pairs], sympy.Matrix.hstack(*(v for _, v in pairs))
    if problem.kind == "diagonalise":
        if not a.is_diagonalizable():
            return [*stages, "defective"]
        stages.append("diagonalisable")
    if not is_svd:
        return [*stages, [p, values]]
    us = [a * v / sympy.sqrt(value) for value, v in pairs if value]
    if spare := a.T.nullspace():
        us += sympy.GramSchmidt(another_basis(spare, random), True)
    sigma = [sympy.sqrt(value) for value in values[: min(a.shape)]]
    return [*stages, [sympy.Matrix.hstack(*us).expand(), sigma, p]]


def as_answer(stages, places=None):
    texts = [[s] if isinstance(s, str) else [typed(part, places) for part in s] for s in stages]
    return "!".join(text for stage in texts for text in stage)


@every_staged_topic
def test_every_valid_answer_is_accepted_exact_or_rounded(topic, level):
    random = Random(level)
    for problem in some_problems(topic, level):
        stages = worked_by_sympy(problem, random)
        assert len(stages) == len(problem.stages)
        for places in (None,) if stages[-1] == "not_real" else (None, 2, 4):
            assert problem.mark(as_answer(stages, places)) == RIGHT, (problem.given, places)


def is_factorisation(a, *factors):
    if len(factors) == 2:
        p, values = factors
        return p.det() != 0 and (a * p - p * sympy.diag(*values)).expand().is_zero_matrix
    u, sigma, v = factors
    middle = sympy.Matrix(*a.shape, lambda row, column: sigma[row] if row == column else 0)
    return (u * middle * v.T - a).expand().is_zero_matrix and min(sigma) >= 0


def is_orthogonal(matrix):
    return (matrix.T * matrix).expand() == sympy.eye(matrix.cols)


def as_own_work(topic, a, factors):
    """The verdict of “Check my work”."""
    cells = [np.array(part).astype(str) for part in factors]
    if topic != "svd_by_hand":
        return check_diagonalization(a, *cells, orthogonal=topic != "diagonalise")
    return check_svd(a, *cells)


def slips(part, random):
    if isinstance(part, list):
        yield from (part[::-1], [value**2 for value in part], [*part[:-1], part[-1] + 1])
        return
    column, other = random.sample(range(part.cols), 2)
    for change in (
        -part[:, column],
        2 * part[:, column],
        part[:, other],
        part[:, column] + part[:, other],
    ):
        changed = part.copy()
        changed[:, column] = change
        yield changed
    yield from (part.T, part[:, ::-1])


@every_staged_topic
def test_changed_factors_are_right_just_when_sympy_finds_them_so(topic, level):
    random, said = Random(level), set()
    for problem in some_problems(topic, level)[:4]:
        factors, a = worked_by_sympy(problem, random)[-1], sympy.Matrix(problem.given["A"])
        for place, part in enumerate([] if isinstance(factors, str) else factors):
            for slip in slips(part, random):
                tried = [*factors[:place], slip, *factors[place + 1 :]]
                is_right = is_factorisation(a, *tried) and (
                    topic == "diagonalise" or all(map(is_orthogonal, tried[::2]))
                )
                mark = problem.stages[-1].mark(list(map(typed, tried)))
                assert (mark.cause == RIGHT) == is_right, (a, tried, mark)
                assert mark.cause == as_own_work(topic, problem.given["A"], tried).finding
                said.add(mark.cause)
    assert len(said) > 3


@every_staged_topic
def test_the_model_answer_is_right_and_small(topic, level):
    for problem in some_problems(topic, level):
        assert abs(problem.given["A"]).max() <= 9
        for stage in problem.stages:
            if stage.options:
                assert [o for o in DECISIONS if stage.accepts([o])] == [stage.model]
            else:
                texts = [typed(part.T.flat) for part in stage.model.values()]
                assert stage.accepts(["|".join(texts)] if stage.name == "vectors" else texts)


PLANE = np.array([[2, 1, 1], [1, 2, 1], [1, 1, 2]])
PLAIN, SPECTRAL = diagonalise(PLANE), orthogonally_diagonalise(PLANE)
SVD, TALL = svd_by_hand(np.array([[3, 0], [4, 5]])), svd_by_hand(np.array([[1, 1], [1, 1], [0, 0]]))
U, V = "(1,3)/√10||(3,-1)/√10", "(1,1)/√2||(1,-1)/√2"


@pytest.mark.parametrize(
    ("problem", "stage", "texts", "mark"),
    [
        (PLAIN, 0, ["2|-12|18|-8"], ("leading", 0)),
        (PLAIN, 0, ["-1|-6|9|-4"], ("trace", 0)),
        (PLAIN, 0, ["1|-6|12|-4"], ("linear_term", 0)),
        (PLAIN, 0, ["a=1, b=-6, c=9, d=4"], ("determinant", 0)),
        (PLAIN, 1, ["4|4|1"], ("partly_right", 0)),
        (PLAIN, 2, ["1,1,1|||1,-1,0"], ("more_vectors", 0)),
        (PLAIN, 2, ["1,1,1|||1,-1,0|||-2,2,0"], ("dependent_column", 3)),
        (PLAIN, 2, ["1,1,1|||1,1,0"], ("not_eigenvector", 2)),
        (PLAIN, 2, ["0,0,0"], ("zero_column", 1)),
    ],
)
def test_a_slip_is_named_with_its_column(problem, stage, texts, mark):
    assert problem.stages[stage].mark(texts) == (*mark, None)


@pytest.mark.parametrize(
    ("problem", "texts", "found"),
    [
        (PLAIN, ["1,1,1|||1,-1,0|||1,0,-1", "1|4|1"], ("different_orders", "P", 1, 2)),
        (PLAIN, ["1,1,1|||1,-1,0", "4|1|1"], ("wrong_shape", "P")),
        (PLAIN, ["1,2,1|||1,-2,0|||1,0,-1", "4|1|1"], ("transposed", "P", 1, 2, 3)),
        (SPECTRAL, ["(1,1,1)/√3|||1,-1,0|||1,1,-2", "4|1|1"], ("not_unit", "P", 2)),
        (
            SPECTRAL,
            ["(1,1,1)/√3|||(1,-1,0)/√2|||(1,0,-1)/√2", "4,1,1"],
            ("not_orthogonal", "P", 2, 3),
        ),
        (SVD, [U, "σ1=3√5, σ2=√5", V], (RIGHT, "")),
        (SVD, [U, "45|5", V], ("squared", "S", 1)),
        (SVD, [U, "√5|3√5", V], ("different_orders", "V", 1, 2)),
        (SVD, [U, "3√5|√5", "(1,1)/√2||(-1,1)/√2"], ("mismatched_signs", "U", 2)),
        (SVD, [V, "3√5|√5", V], ("not_singular_vector", "U", 1)),
        (SVD, ["0.35|0.95|0.95|-0.35", "6.71|2.24", V], ("not_singular_vector", "U", 1)),
        (SVD, [U, "3√5|√5", "(1,1)/√2"], ("wrong_shape", "V")),
        (SVD, ["(1,3)/√10", "3√5|0", "(1,1)/√2"], ("too_few", "S")),
        (TALL, ["(1,1,0)/√2", "2|0", "(1,1)/√2"], (RIGHT, "")),
        (TALL, ["(1,1,0)/√2", "2|0", V], (RIGHT, "")),
        (TALL, ["(1,1,0)/√2", "2|1", "(1,1)/√2"], ("wrong_shape", "U")),
        (TALL, ["(1,1,0)/√2|||0,0,1", "2|0", V], (RIGHT, "")),
        (TALL, ["(1,1,0)/√2|||1,0,0", "2|0", V], ("not_in_null_space", "U", 2)),
    ],
)
def test_a_slip_in_the_factors_is_named_with_its_columns(problem, texts, found):
    cause, _, verdict = problem.stages[-1].mark(texts)
    assert (cause, verdict.factor, *verdict.columns) == found


def test_a_unit_vector_may_be_rounded_to_one_decimal():
    """The first column of V is (3, 3, −2)/√22, and each of its entries has been rounded down."""
    u, v = "0.7|0.7|0.0|0.7|-0.7|0.0|0.0|0.0|-1.0", "0.6|0.6|-0.4|-0.7|0.7|0.0|0.3|0.3|0.9"
    assert (
        svd_by_hand(np.array([[1, 2, -1], [2, 1, -1], [0, 0, 0]]))
        .stages[-1]
        .accepts([u, "3.3|1.0|0.0", v])
    )


def test_an_svd_in_rising_order_is_right_with_a_remark():
    texts = ["(3,-1)/√10||(1,3)/√10", "√5|3√5", "(1,-1)/√2||(1,1)/√2"]
    cause, _, verdict = SVD.stages[-1].mark(texts)
    assert (cause, verdict.remarks) == (RIGHT, (Remark.UNSORTED,))


def test_a_whole_matrix_in_one_box_is_asked_about():
    with pytest.raises(Unclear, match="which_box"):
        SVD.stages[3].mark(["[[1, 3], [3, -1]]", "3√5|√5", V])


def test_the_first_wrong_stage_is_marked_and_later_ones_are_kept():
    answer = "1|-6|9|-4!4|4|1!1,1,1"
    assert (PLAIN.stages_right(answer), PLAIN.mark(answer)) == (1, "partly_right")
    assert PLAIN.mark(PLAIN.with_stage(answer, 1, ["1|4|1"])) == "more_vectors"
    assert PLAIN.texts(PLAIN.with_stage(answer, 1, ["3!"]))[2] == ["1,1,1"]


def named(problem):
    return repr((problem.kind, [a.tolist() for name, a in problem.given.items() if name == "A"]))


@pytest.mark.parametrize(("topic", "level"), list(product(NEW_TOPICS, LEVELS)))
def test_no_problem_comes_twice_in_a_set(topic, level):
    for first in (1, 31, 10**9 - 9):
        numbers = range(first, first + 10)
        assert len({named(practice_problem("a", topic, level, n)) for n in numbers}) == 10


def test_every_concept_question_comes_before_any_comes_again():
    kinds = {practice_problem("a", CONCEPT_QUESTIONS, 1, n).kind for n in range(1, 41)}
    assert kinds == {f"concept_{name}" for name in STATEMENTS}


def test_a_seed_gives_the_same_exam_problems_in_every_release():
    """Never update this digest: it stands for the seeds that lecturers have handed out."""
    chosen = product(("course", "3주차"), NEW_TOPICS, LEVELS, (1, 10, 11))
    problems = "".join(named(practice_problem(*each)) for each in chosen)
    assert hashlib.sha256(problems.encode()).hexdigest()[:16] == "550fddc0b94948d1"
