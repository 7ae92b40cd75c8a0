import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linalg_core import InputError, eigen, eigenparts, parse_matrix, power_method
from tests.strategies import square_matrices


def test_the_course_example():
    run = power_method([[2, 1], [1, 2]], [1, 0])
    assert run.estimates[:4] == pytest.approx([2, 2.8, 2.9756, 2.9973], abs=5e-5)
    assert run.iterates[-1] == pytest.approx([0.5**0.5] * 2)
    assert run.rate == pytest.approx(1 / 3)
    assert run.vector_errors[8] / run.vector_errors[7] == pytest.approx(1 / 3, rel=1e-4)
    assert run.estimate_errors[8] / run.estimate_errors[7] == pytest.approx(1 / 9, rel=1e-4)


@pytest.mark.parametrize(
    ("text", "start", "outcome", "last"),
    [
        ("1,0;0,-3", [1, 1], "converged", -3),
        ("2e-120,1e-120;1e-120,2e-120", [1, 0], "converged", 3e-120),
        ("2,1;1,2", [1, -0.999999999999], "converged", 3),
        ("2,0,0;0,2,0;0,0,1", [1, 1, 1], "converged", 2),
        ("1,1;0,1", [1, 0], "converged", 1),
        ("1,1e12;0,0.5", [0, 1], "converged", 1),
        ("2,1;1,2", [1, -1], "missed_dominant", 1),
        ("4,1;2,3", [0.1, -0.2], "missed_dominant", 2),
        # Rounding alone would bring the eigenvalue 100 back within ten steps.
        ("100,0,0;98,2,0;99,0,1", [0, 1, 3], "missed_dominant", 2),
        ("2,98,99;0,100,0;0,99,1", [1, 0, 3], "missed_dominant", 2),
        ("0,4;1,0", [1, 1], "no_dominant", None),
        ("1,0;0,-1", [2, 1], "no_dominant", 0.6),
        ("0,-1;1,0", [1, 0], "no_dominant", 0),
        ("0,0,1;1,0,0;0,1,0", [1, 0, 0], "no_dominant", None),
        ("1,0;0,0.999", [1, 1], "slow", None),
        ("1,1;0,1", [0, 1], "slow", None),
        ("0,1;0,0", [0, 1], "vanished", 0),
        ("0.3,0.9;-0.1,-0.3", [1, 1], "vanished", 0),
        ("1,2;2,4", [2, -1], "vanished", 0),
        ("0", [1], "vanished", 0),
    ],
)
def test_verdicts(text, start, outcome, last):
    run = power_method(parse_matrix(text), start)
    assert run.outcome == outcome
    assert last is None or run.estimates[-1] == pytest.approx(last, rel=1e-6, abs=0)


@given(square_matrices(1, 4), st.data())
def test_a_converged_run_has_found_the_largest_magnitude(a, data):
    start = data.draw(st.lists(st.integers(-2, 2), min_size=len(a), max_size=len(a)).filter(any))
    run = power_method(a, start)
    np.testing.assert_allclose(np.linalg.norm(run.iterates, axis=1), 1)
    assert len(run.estimates) == len(run.iterates) <= 201
    if run.outcome == "converged":
        assert abs(run.estimates[-1]) == pytest.approx(run.spectrum.spectral_radius)


@pytest.mark.parametrize("start", [[0, 0], [1, 2, 3], [1, np.inf]])
def test_a_bad_start_is_refused(start):
    with pytest.raises(InputError):
        power_method([[2, 1], [1, 2]], start)


@pytest.mark.parametrize("start", [[[1, 0], [0, 1]], [[1, 2], [3]], [1, 0], 1, [1j, 0, 0, 0]])
def test_a_start_of_the_wrong_shape_is_refused(start):
    with pytest.raises(InputError):
        power_method(np.eye(4), start)


@pytest.mark.parametrize(
    "text",
    ["1,1;1,0", "4,1;2,3", "2.1,1.3;0.4,1.7", "pi,1;1,0", "sqrt(2),1;1,sqrt(3)", "1.2345678,1;3,0"],
)
@pytest.mark.parametrize("multiple", [0.37, -3.1e-9, 2e80])
def test_a_start_dropped_on_an_eigenline_stays_on_it_through_its_link(text, multiple):
    spectrum = eigen(text)
    lesser = spectrum.spaces[1]
    vector = eigenparts.line_vector(lesser).astype(float)
    start = parse_matrix(eigenparts.start_at(spectrum, multiple * vector).text)
    run = power_method(text, start)
    assert run.outcome == "missed_dominant"
    assert run.estimates == pytest.approx(lesser.value)
    first, second = eigenparts.split(spectrum, start)
    assert not first.weight
    assert float(second.weight) == pytest.approx(multiple)


def test_a_fraction_near_an_irrational_line_is_not_on_it():
    assert power_method("1,1;1,0", [102334155, -165580141]).outcome == "converged"


@given(square_matrices(2, 2))
def test_the_parts_add_up_to_each_power(a):
    spectrum = eigen(a)
    parts = eigenparts.split(spectrum, parse_matrix("1,2"))
    assert bool(parts) == (len(spectrum.spaces) == 2 and spectrum.spaces[0].is_real)
    if parts:
        cubed = sum(float(p.weight) * p.space.value**3 * p.vector.astype(float) for p in parts)
        np.testing.assert_allclose(cubed, np.linalg.matrix_power(a, 3) @ [1, 2], atol=1e-8)
        assert abs(parts[0].space.value) >= abs(parts[1].space.value)
