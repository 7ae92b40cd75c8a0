from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given

from linalg_core import parse_matrix
from linalg_core.curve_fit import fit_curve
from linalg_core.reading.cells import parse_cell
from linalg_ui.writing.notation import (
    number,
    percent,
    places_to_tell_apart,
    significant,
    tex,
    tex_equals,
    tex_matrix,
)
from tests.core.exact.test_surd import reals


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (-0.0, "0"),
        (2.9999999999999996, "3"),
        (3 + 0j, "3"),
        (6.219609, "6.220"),
        (0.0803909, "0.080"),
        (-0.000123456, "−0.00012"),
        (1 - 2j, "1 − 2i"),
        (-1j, "−i"),
        (3e-12, "3×10⁻¹²"),
        (1e-12, "10⁻¹²"),
        (1.23456e20, "1.23456×10²⁰"),
        (1700000060.0, "1700000060"),
        (Decimal("1.2345678e999"), "1.23×10⁹⁹⁹"),
    ],
)
def test_numbers_read_as_a_teacher_writes_them(value, text):
    assert number(value) == text


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("-1/2", r"-\frac{1}{2}"),
        ("sqrt(45)", r"3\sqrt{5}"),
        ("(1-sqrt(5))/2", r"\frac{1 - \sqrt{5}}{2}"),
        ("-1/sqrt(2)", r"-\frac{\sqrt{2}}{2}"),
        ("1/2-sqrt(3)i/2", r"\frac{1}{2} - \frac{\sqrt{3}}{2}i"),
        ("2.000001", "2.000001"),
        ("5e12", r"5 \times 10^{12}"),
    ],
)
def test_exact_latex(cell, text):
    assert tex(parse_cell(cell, imaginary=True)) == text


@given(reals)
def test_latex_pastes_back_as_the_same_number(value):
    assert parse_matrix(tex_matrix([[value]])).floats[0, 0] == pytest.approx(float(value), abs=1e-3)


def test_a_rounded_value_is_not_called_equal():
    assert tex_equals(2**0.5) == r"\approx 1.414"
    assert tex_equals(2.5) == "= 2.5"


def test_different_things_look_different():
    assert places_to_tell_apart([2.0000012345, 1.9999987655]) == 6
    assert [percent(share) for share in (1, 0.99999, 0.9872, 1e-6, 0)] == [
        "100%",
        "> 99.9%",
        "98.7%",
        "< 0.1%",
        "0%",
    ]


@pytest.mark.parametrize("degree", range(1, 7))
def test_a_printed_polynomial_is_the_fit(degree):
    points = np.array(
        [[20, 50], [55, 55], [60, 54], [65, 62], [70, 66], [75, 72], [80, 75], [85, 85.0]]
    )
    curve = fit_curve(points, degree)
    written = [float(significant(c, curve.digits)) for c in curve.coefficients]
    assert np.polyval(written, points[:, 0] - curve.origin) == pytest.approx(
        curve.fit.fitted, abs=0.05
    )
