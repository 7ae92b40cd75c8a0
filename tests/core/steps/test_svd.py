import numpy as np
import pytest

from linalg_core import parse_matrix
from linalg_core.steps.svd import svd_steps


@pytest.mark.parametrize("text", ["cos(1);sin(1)", "1,1;0,pi*1e-9"])
def test_rounded_entries_whose_gram_matrix_is_whole(text):
    matrix = parse_matrix(text)
    product = next(step for step in svd_steps(matrix).steps if step.reason == "svd_product")
    u, sigma, vt = (factor.astype(float) for factor in product.formulas[0].sides[-1].operands)
    np.testing.assert_allclose(u @ sigma @ vt, matrix.floats, atol=1e-14)


@pytest.mark.parametrize("text", ["pi,pi;0,1e-9", "pi,pi,0;0,1e-9,0"])
def test_a_small_singular_value_is_the_root_of_its_eigenvalue(text):
    steps = svd_steps(parse_matrix(text)).steps
    lines = next(step for step in steps if step.reason == "singular_values").formulas
    _, root, sigma = lines[1].sides
    assert sigma == pytest.approx(1e-9 / 2**0.5, rel=1e-5, abs=0)
    assert root.operands[0] == pytest.approx(sigma**2, abs=0)
