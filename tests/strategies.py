"""Matrices for property tests."""

import numpy as np
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays


def whole_matrices(rows, columns, largest=5):
    shapes = st.tuples(st.integers(*rows), st.integers(*columns))
    return arrays(np.int64, shapes, elements=st.integers(-largest, largest), fill=st.nothing())


def square_matrices(smallest, largest):
    return st.integers(smallest, largest).flatmap(lambda n: whole_matrices((n, n), (n, n)))


@st.composite
def jordan_forms(draw, most_blocks=4, longest=2):
    """(value, size) of each block, and the matrix."""
    block = st.tuples(st.integers(-2, 3), st.integers(1, longest + 1))
    blocks = draw(st.lists(block, min_size=1, max_size=most_blocks))
    while sum(size for _, size in blocks) > most_blocks * longest:
        blocks.pop()
    diagonal = [value for value, size in blocks for _ in range(size)]
    above = [int(index < size - 1) for _, size in blocks for index in range(size)][:-1]
    return blocks, np.diag(diagonal) + np.diag(np.array(above, dtype=int), 1)


@st.composite
def similar_to(draw, matrix):
    """Conjugated by shears, so that the entries stay whole."""
    index, one = st.integers(0, len(matrix) - 1), np.eye(len(matrix), dtype=int)
    for row, column in draw(st.lists(st.tuples(index, index), min_size=3, max_size=10)):
        shear = np.outer(one[row], one[column]) * (row != column)
        matrix = (one + shear) @ matrix @ (one - shear)
    return matrix
