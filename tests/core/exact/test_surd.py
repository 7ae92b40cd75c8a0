from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linalg_core.exact.surd import Surd

fractions = st.fractions(-9, 9, max_denominator=6)


def surds(radicands):
    return st.dictionaries(st.sampled_from(radicands), fractions, max_size=4).map(Surd)


reals, numbers = surds([1, 2, 3, 6, 10, 15]), surds([1, 2, 6, 15, -1, -3, -10])


@given(numbers, numbers)
def test_arithmetic_agrees_with_floats(a, b):
    assert complex(a * b - a) == pytest.approx(complex(a) * complex(b) - complex(a), abs=1e-9)
    assert not b or a / b * b == a


@given(reals)
def test_the_root_of_a_square_is_found(a):
    assert (a * a).sqrt() == a * a.sign()


@given(reals)
def test_a_root_squares_back(a):
    root = a.sqrt()
    assert root is None or root * root == a


def test_roots_are_simplified():
    assert repr(Surd(45).sqrt()) == "3sqrt(5)"
    assert repr(Surd(Fraction(1, 2)).sqrt()) == "sqrt(2)/2"
    assert (1 + Surd(2).sqrt()).sqrt() is None


def test_cancellation_costs_no_digits():
    assert float((Surd(2).sqrt() - 1) ** 100) == pytest.approx(
        (2**0.5 - 1) ** 100, rel=1e-12, abs=0
    )
