import hashlib
from itertools import product

import numpy as np
import pytest
from hypothesis import strategies as st

from linalg_core import InputError
from linalg_core.practice import LEVELS, SHORT_TOPICS, practice_problem
from linalg_core.practice.answers.boxes import joined
from linalg_core.practice.answers.unclear import Unclear
from linalg_core.practice.eigen import eigenvalues, eigenvectors
from linalg_core.practice.marking import Choice, Numbers, Share
from linalg_core.practice.problem import RIGHT, UNKNOWN
from linalg_core.practice.svd import rank_energy, rank_error
from tests.core.practice.causes import is_true

problems = st.builds(
    practice_problem,
    st.text(max_size=5),
    st.sampled_from(list(SHORT_TOPICS)),
    st.sampled_from(LEVELS),
    st.integers(1, 99),
)


every_topic_and_level = pytest.mark.parametrize(
    ("topic", "level"), list(product(SHORT_TOPICS, LEVELS))
)


def some_problems(topic, level):
    return [practice_problem("marking", topic, level, number) for number in range(1, 13)]


def outcome(problem, text):
    """The mark, or after a question mark what is asked."""
    try:
        return problem.mark(text)
    except Unclear as doubt:
        return f"?{doubt.question}"
    except InputError as error:
        return f"?{error.code}"


def in_floats(answer):
    """One row for the values, or one for each vector."""
    if isinstance(answer, Share):
        return np.array([[float(answer.value)]])
    rows = [answer.values] if isinstance(answer, Numbers) else answer.vectors
    return np.real_if_close(np.array(rows).astype(complex))


def in_boxes(rows, places=9):
    return joined([f"{value:.{places}f}" for value in np.ravel(rows)])


@every_topic_and_level
def test_the_answer_is_accepted_in_any_order_scale_or_basis(topic, level):
    for problem in some_problems(topic, level):
        if isinstance(problem.answer, Choice):
            assert problem.mark(problem.answer.key) == RIGHT
            continue
        rows = in_floats(problem.answer)
        if isinstance(problem.answer, Numbers):
            rows = rows if problem.answer.ordered else rows[:, ::-1]
        elif not isinstance(problem.answer, Share):
            rows = -rows.cumsum(axis=0) / np.linalg.norm(rows)
        for text in (in_boxes(rows, 2), in_boxes(rows, 4), str(rows), repr(rows)):
            assert problem.mark(text) == RIGHT, (problem.given, text)


def attempts(problem, random):
    """The answer and each slip: as they are, negated, reversed, and with one number changed."""
    for answer in (problem.answer, *problem.mistakes.values()):
        rows = in_floats(answer)
        changed = rows.copy()
        changed.flat[random.integers(rows.size)] += random.choice([-1, 0.05, 1])
        yield from (rows, -rows, rows[:, ::-1], changed)
        if len(problem.boxes.vectors) > 1:
            yield from (rows[:1], np.vstack([rows, 2 * rows[0]]))


@every_topic_and_level
def test_whatever_is_said_of_an_answer_is_true(topic, level):
    random, said = np.random.default_rng(level), set()
    for problem in some_problems(topic, level):
        if isinstance(problem.answer, Choice):
            tried = [(option, option) for option in problem.answer.options]
        else:
            tried = [(in_boxes(rows), rows) for rows in attempts(problem, random)]
        for text, meant in tried:
            mark = outcome(problem, text)
            said.add(mark)
            if mark != "?zero_vector":
                assert is_true(mark, problem, meant), (mark, problem.given, text)
                assert (mark == RIGHT) == is_true(RIGHT, problem, meant), (problem.given, text)
    assert said - {RIGHT, UNKNOWN}


@every_topic_and_level
def test_the_boxes_do_not_depend_on_the_answer(topic, level):
    counts = {
        (problem.kind, problem.boxes.count)
        for problem in some_problems(topic, level)
        if not isinstance(problem.answer, Choice)
    }
    assert len(counts) == len(dict(counts))


@pytest.mark.parametrize(
    ("number", "text", "mark"),
    [
        (1, "2|5", RIGHT),
        (1, "λ1 = 2, λ2 = 5", RIGHT),
        (1, "λ=5 or λ=2", RIGHT),
        (1, "5 또는 2", RIGHT),
        (1, "(7 ± √9)/2", RIGHT),
        (1, "4, 3", "diagonal"),
        (1, "-5 -2", "signs"),
        (1, "5|3", "partly_right"),
        (1, "5", "?empty_value"),
        (1, "10", "?empty_value"),
        (1, "det=10, tr=7", "?unknown_name"),
        (1, " ", "?nothing"),
        (2, "(-1, 2)/√5", RIGHT),
        (2, "t(1,-2)", RIGHT),
        (2, "span{(1,-2)}", RIGHT),
        (2, "y=-2, x=1", RIGHT),
        (2, "y=1, x=-2", UNKNOWN),
        (2, "1, 1", "other_value"),
        (2, "2, 1", "row"),
        (2, "1,-2; 2,-4", "?which_box"),
        (2, "0|0", "?zero_vector"),
        (3, "80", RIGHT),
        (3, "4/5 (80%)", RIGHT),
        (3, "4/5 = 0.8", RIGHT),
        (3, "4/5 = 0.7", "?sides_differ"),
        (3, "0,8", "?decimal_comma"),
        (3, "81%", UNKNOWN),
        (3, "0.8%", UNKNOWN),
        (3, "16/17", "squared_again"),
        (3, "4", "not_the_total"),
        (4, " ", "?no_choice"),
        (5, "2.8", RIGHT),
        (5, "14", "not_normalised"),
        (6, r"3\sqrt{5}|\sqrt5", RIGHT),
        (6, "6.7, 2.2", RIGHT),
        (6, "6.70, 2.23", RIGHT),
        (6, "6.71, 2.22", "partly_right"),
        (6, "3*2.236, 2.236", RIGHT),
        (6, "7, 2", UNKNOWN),
        (6, "45, 5", "squares"),
        (7, "√10 ≈ 3.16", RIGHT),
        (7, "3.17", UNKNOWN),
        (7, "10", "no_root"),
        (9, "C=1, m=0.8", RIGHT),
        (9, "C=0.8, m=1", "swapped"),
        (9, "1, 0.8", "swapped"),
        (9, "y = 0.8x + 1", RIGHT),
        (9, "1 + 4x/5", RIGHT),
        (9, "a=0.8, b=1", "?unknown_name"),
    ],
)
def test_the_course_exercises(number, text, mark):
    assert outcome(practice_problem("course", "mixed", 1, number), text) == mark


LINE = eigenvectors(np.array([[2, 1, 1], [1, 2, 1], [1, 1, 2]]), 4)
PLANE = eigenvectors(np.array([[2, 1, 1], [1, 2, 1], [1, 1, 2]]), 1)


@pytest.mark.parametrize(
    ("problem", "text", "mark"),
    [
        (rank_error([12, 10, 3], 1), "109^0.5", RIGHT),
        (rank_error([12, 10, 3], 1), "110^0.5", UNKNOWN),
        (rank_error([12, 10, 3], 1), "110^0.500", UNKNOWN),
        (rank_energy([8, 7, 6, 1], 3), "99%", RIGHT),
        (rank_energy([8, 7, 6, 1], 3), "1.0", "?more_decimals"),
        (eigenvalues(np.array([[1, -2], [2, 1]])), "1 ± 2i", RIGHT),
        (eigenvalues(np.array([[1, -2], [2, 1]])), "λ₁,₂ = 1 ± 2i", RIGHT),
        (eigenvalues(np.array([[4, -1], [1, 2]])), "3|3", RIGHT),
        (eigenvalues(np.array([[4, -1], [1, 2]])), "3", "?empty_value"),
        (LINE, "(0.58, 0.58, 0.58)", RIGHT),
        (LINE, "(1.0, 1.1, 1.0)", UNKNOWN),
        (LINE, "(1.00, 1.01, 1.00)", UNKNOWN),
        (LINE, "||||||2|2|2", RIGHT),
        (LINE, "1,1,1; 2,2,2", "dependent"),
        (PLANE, "(1,-1,0), (0,1,-1)", RIGHT),
        (PLANE, "1|-1|0|1|0|-1", RIGHT),
        (PLANE, "1|-1|0", "too_few_vectors"),
        (PLANE, "1|-1|0|1", "?empty_entry"),
    ],
)
def test_rounding_repeats_and_bases(problem, text, mark):
    assert outcome(problem, text) == mark


def test_a_seed_gives_the_same_set_in_every_release():
    """Never update this digest: it stands for the seeds that lecturers have handed out."""
    topics = (
        "mixed",
        "eigenvalues",
        "eigenvectors",
        "definiteness",
        "power_step",
        "singular_values",
        "low_rank",
        "explained",
        "pca",
        "least_squares",
        "concepts",
    )
    digest = hashlib.sha256()
    for seed in ("course", "3주차"):
        for topic in topics:
            for level in (1, 2, 3):
                for number in range(1, 12):
                    problem = practice_problem(seed, topic, level, number)
                    quoted = {
                        name: np.asarray(value).tolist() for name, value in problem.given.items()
                    }
                    digest.update(repr((problem.kind, quoted)).encode())
    assert digest.hexdigest()[:16] == "48782e51e0f9c472"
