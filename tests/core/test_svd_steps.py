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
