from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linalg_core import InputError
from linalg_core.practice.answers import read_numbers
from linalg_core.practice.answers.boxes import (
    columns,
    in_any_order,
    joined,
    one_number,
    slope_and_intercept,
)
from linalg_core.practice.answers.unclear import Unclear
from linalg_core.practice.marking import Span

PAIR, LINE = in_any_order(2, "λ", "lambda"), slope_and_intercept()
VECTOR, BASIS = columns(2, "v"), columns(3, "v₁", "v₂", "v₃")


@pytest.mark.parametrize(
    ("boxes", "answer", "shown"),
    [
        (PAIR, "5,2", "5|2"),
        (PAIR, "|5와 2", "5|2"),
        (PAIR, "5, 2|7", "5|2"),
        (PAIR, r"\lambda_{2} = 5, \lambda_1 = 2", "2|5"),
        (PAIR, "λ₁ = λ₂ = 3", "3|3"),
        (PAIR, r"1 \pm 2i", "1 + 2i|1 - 2i"),
        (PAIR, "[0.   +1.5j 0.   -1.5j]", "0. +1.5j|0. -1.5j"),
        (PAIR, r"3 \sqrt{5}|−1", r"3 \sqrt{5}|−1"),
        (LINE, "c=1 m=0.8", "0.8|1"),
        (LINE, "c=1|m=0.8", "0.8|1"),
        (LINE, "c=1", "|1"),
        (LINE, "(c, m) = (1, 0.8)", "0.8|1"),
        (LINE, "절편=1, 기울기=0.8", "0.8|1"),
        (LINE, "y = 3 - x/2", "-1/2|3"),
        (VECTOR, "y=1, x=-2", "-2|1"),
        (VECTOR, "v = 1/√5 (1, -2)ᵀ", "1/√5|-2/√5"),
        (VECTOR, "-(1, 1+√2)", "-1|-(1+√2)"),
        (VECTOR, "[3 √5]", "3|√5"),
        (VECTOR, "np.array([[1], [-2]], dtype=float)", "1|-2"),
        (VECTOR, r"$\begin{pmatrix} 1 \\ \frac{1}{2} \end{pmatrix}$", "1|(1/2)"),
        (VECTOR, r"\left[\begin{array}{r} 1 \\ -2 \end{array}\right]", "1|-2"),
        (BASIS, "1, 0, 2; 0, 1, 1", "1|0|2|0|1|1"),
        (BASIS, "v1 = (1,0,2) and v2 = (0,1,1)", "1|0|2|0|1|1"),
        (BASIS, "(1,0,2) (0,1,1)", "1|0|2|0|1|1"),
        (BASIS, "1|0|2||[0 1 1]", "1|0|2|0|1|1"),
    ],
)
def test_a_list_finds_its_boxes(boxes, answer, shown):
    assert joined(boxes.texts(answer)) == shown


@pytest.mark.parametrize(
    ("boxes", "answer", "question"),
    [
        (PAIR, "1, 2, 3", "too_many"),
        (PAIR, "2,5|1", "box_taken"),
        (PAIR, "1 1/2|3", "box_taken"),
        (PAIR, "1, 2|3, 4", "box_taken"),
        (LINE, "c=1|0.8", "box_taken"),
        (LINE, "m=1, m=2", "which_box"),
        (LINE, "y = x^2 + 1", "not_a_line"),
        (VECTOR, "x0=1, x1=2", "unknown_name"),
        (VECTOR, "(1, ±2)", "which_sign"),
        (BASIS, "[[1, 0], [0, 1], [2, 1]]", "which_box"),
        (one_number("λ"), "1 ± 2i", "too_many"),
    ],
)
def test_what_is_unclear_is_asked_about_and_stays_as_typed(boxes, answer, question):
    with pytest.raises(Unclear, match=question):
        boxes.read(answer)
    assert joined(boxes.texts(answer)) == answer


PIECES = [*"12 ,;|()[]{}=≈±-/*%.xi√\\\n", "0.5", "1e-400", "9e99", "m=", "y=", "λ₂=", "^T", "span"]


@settings(max_examples=500, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_read_or_asked_about_and_checking_again_changes_nothing(text):
    for boxes in (PAIR, LINE, VECTOR, BASIS):
        shown = boxes.texts(text)
        assert len(shown) == boxes.count
        with suppress(Unclear, InputError):
            boxes.read(text)
            assert boxes.texts(joined(shown)) == shown


@pytest.mark.parametrize("text", ["(1)" * 1300, "(" * 900 + ")" * 900, "1," * 3000, "9" * 3000])
def test_a_long_paste_is_refused_with_a_reason(text):
    with pytest.raises(InputError):
        VECTOR.read(text)


def test_a_vector_lies_on_a_line_just_when_some_multiple_rounds_to_it():
    random = np.random.default_rng(0)
    for _ in range(300):
        direction = random.uniform(1, 4, 3)
        written = (direction + random.uniform(-0.12, 0.12, 3)).round(1)
        fits = ((written - 0.05) / direction).max() / ((written + 0.05) / direction).min()
        if abs(fits - 1) > 1e-3:
            typed = read_numbers(", ".join(map(str, written)))
            assert Span((direction,)).holds([typed]) == (fits < 1)


def test_a_lone_number_is_read_without_boxes():
    assert read_numbers("λ = (1+√9)/2").values.tolist() == [2]
    for text in ("", "1 = 2"):
        with pytest.raises(InputError):
            read_numbers(text)
