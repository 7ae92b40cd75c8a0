import hashlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linalg_core import InputError
from linalg_core.practice import LEVELS, TOPICS, practice_problem
from linalg_core.practice.marking import Choice, Numbers, Share, Span
from linalg_core.practice.problem import RIGHT

problems = st.builds(
    practice_problem,
    st.text(max_size=5),
    st.sampled_from(list(TOPICS)),
    st.sampled_from(LEVELS),
    st.integers(1, 99),
)


def spelt(values, form="{:.3f}"):
    return ", ".join(form.format(v if v.imag else v.real) for v in map(complex, values))


def other_spellings(answer):
    if isinstance(answer, Numbers):
        return [spelt(answer.values if answer.ordered else answer.values[::-1], "{:.4f}")]
    if isinstance(answer, Share):
        return [f"{100 * float(answer.value):.1f}%", f"{float(answer.value):.3f}"]
    if isinstance(answer, Span):
        vectors = np.array(answer.vectors).astype(float)
        return [
            "; ".join(spelt(-vector / np.linalg.norm(vector)) for vector in vectors.cumsum(axis=0))
        ]
    return []


def a_wrong_answer(answer):
    if isinstance(answer, Numbers):
        return spelt([complex(answer.values[0]) + 0.25, *answer.values[1:]])
    if isinstance(answer, Share):
        return f"{float(answer.value) - 0.02:.3f}"
    if isinstance(answer, Span):
        vectors = np.array(answer.vectors).astype(float)
        vectors[0] += 0.1 * np.abs(vectors).max() * np.linalg.svd(vectors)[2][-1]
        return "; ".join(map(spelt, vectors))
    return next(option for option in answer.options if option != answer.key)


@settings(max_examples=400)
@given(problems)
def test_every_problem_accepts_its_key_however_written_and_rejects_a_wrong_one(problem):
    for text in (problem.answer.key, *other_spellings(problem.answer)):
        assert problem.mark(text) == RIGHT, text
    assert problem.mark(a_wrong_answer(problem.answer)) != RIGHT


@pytest.mark.parametrize(
    ("number", "text", "mark"),
    [
        (1, "λ1 = 2, λ2 = 5", RIGHT),
        (1, "10", "determinant"),
        (1, "4, 3", "diagonal"),
        (1, "-5 -2", "signs"),
        (1, "5", "unknown"),
        (2, "(-1, 2)/√5", RIGHT),
        (2, "1, 1", "other_value"),
        (2, "2, 1", "row"),
        (2, "1,-2; 2,-4", "not_a_basis"),
        (3, "80", RIGHT),
        (3, "4/5", RIGHT),
        (3, "81%", "unknown"),
        (3, "16/17", "squared_again"),
        (5, "2.8", RIGHT),
        (5, "14", "not_normalised"),
        (6, "sqrt(5), 3√5", RIGHT),
        (6, "6.7, 2.2", RIGHT),
        (6, "7, 2", "unknown"),
        (6, "45, 5", "squares"),
        (7, "10", "no_root"),
        (9, "m = 4/5, c = 1", RIGHT),
        (9, "c=1, m=0.8", RIGHT),
        (9, "c=0.8,m=1", "swapped"),
        (9, "y = 0.8x + 1", RIGHT),
        (9, "1 + 4x/5", RIGHT),
        (1, "λ=5 or λ=2", RIGHT),
        (1, "5 또는 2", RIGHT),
        (2, "t(1,-2)", RIGHT),
        (2, "span{(1,-2)}", RIGHT),
        (7, "√10 ≈ 3.16", RIGHT),
        (9, "1, 0.8", "swapped"),
    ],
)
def test_the_course_exercises(number, text, mark):
    assert practice_problem("course", "mixed", 1, number).mark(text) == mark


def test_the_slips_of_pca_are_named():
    problem = practice_problem("week 3", "pca", 2, 1)
    points = problem.given["points"]
    for cause, matrix in (
        ("divided_by_n", np.cov(points.T, ddof=0)),
        ("no_centring", points.T @ points / 4),
    ):
        assert problem.mark(spelt(np.linalg.eigvalsh(matrix))) == cause


def test_the_zero_vector_and_no_choice_are_refused():
    with pytest.raises(InputError, match="zero vector"):
        practice_problem("course", "mixed", 1, 2).mark("0, 0")
    with pytest.raises(InputError):
        Choice("true", ("true", "false")).accepts(" ")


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
