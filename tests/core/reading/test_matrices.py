import math
import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linalg_core import InputError, parse_matrix
from linalg_core.exact.surd import Surd


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("-0.5", -0.5),
        ("1/3", 1 / 3),
        ("√2/2", 0.5**0.5),
        ("1/sqrt(2)", 0.5**0.5),
        ("2√4", 4),
        ("-2^2", -4),
        ("2^-1", 0.5),
        ("2**3", 8),
        ("2^3^2", 512),
        ("(1+2)*3", 9),
        ("2²", 4),
        ("10⁻²", 0.01),
        ("½", 0.5),
        ("-1½", -1.5),
        ("－３．５", -3.5),
        ("ㅡ2", -2),
        ("–7", -7),
        ("3×4÷6", 2),
        ("1E-3", 0.001),
        ("1e150", 1e150),
        ("cos(pi/3)", 0.5),
        ("sin(30°)", 0.5),
        ("tan(π/4)", 1),
        ("sin(pi)", 0),
        ("cos(1)", math.cos(1)),
        ("2pi", 2 * math.pi),
        ("0.(3)", 1 / 3),
        ("-2.(45)", -27 / 11),
        ("1-.(09)", 10 / 11),
        ("0.5*(2)", 1),
        ("0.5(1+2)", 1.5),
        ("12.5%", 0.125),
        ("100%-10%", 0.9),
    ],
)
def test_cells(cell, value):
    assert parse_matrix(f"{cell},0").floats[0, 0] == pytest.approx(value, rel=1e-15, abs=0)


@pytest.mark.parametrize(
    "text",
    [
        "1,-2;3,4",
        "1, -2; 3, 4;",
        "1 -2\n\n3 4\n",
        "1,-2\r\n3,4\r\n",
        "[[1, -2], [3, 4]]",
        "((1, -2), (3, 4))",
        "[(1, -2), (3, 4),]",
        "A = np.array([[1, -2],  # first row\n    [3, 4]], dtype=np.float64)",
        "np.array([[np.sqrt(1), -2], [3, 4]])",
        "array([[ 1., -2.],\n       [ 3.,  4.]])",
        "tensor([[1., -2.], [3., 4.]], dtype=torch.float32)",
        "[[ 1. -2.]\n [ 3.  4.]]",
        "[[ 1.e+00\n -2.e+00]\n [ 3.e+00  4.e+00]]",
        "np.matrix('1 -2; 3 4')",
        "A = [1 -2; 3 4];",
        "[2 - 1 -2\n 6 / 2 4]",
        "A =\n\n   1.0e+01 *\n\n   0.1  -0.2\n   0.3   0.4\n",
        "[1 -2]\n[3 4]",
        "{{1,-2},{Sqrt[9],4}}",
        r"\begin{pmatrix} 1 & -\frac{4}{2} \\ \sqrt{9} & 2^{2} \end{pmatrix}",
        r"$A = \left[\begin{array}{rr} 1 & -2 \\[2pt] 3 & 4 \\ \end{array}\right]$",
        r"\frac12 \begin{bmatrix} 2 & -4 \\ 6 & 8 \end{bmatrix}",
        r"\begin{bmatrix} 1 & -2 \ 3 & 4 \end{bmatrix}",
        "\\begin{bmatrix}\n1 &\\ -2 \\\n+3 & 4 \\\n\\end{bmatrix}",
        r"\\begin{bmatrix} 1 & -2 \\\\ 3 & 4 \\end{bmatrix}",
        "```latex\n\\begin{bmatrix} 1 & -2 \\\\ 3 & 4 \\end{bmatrix}\n```",
        r"{\displaystyle A={\begin{bmatrix}1&-2\\3&4\end{bmatrix}}.}",
        r"$\displaystyle \left[\begin{matrix}1 & -2\\3 & 4\end{matrix}\right]$",
        "A = pmatrix{1 & -{4} over {2} # sqrt {9} & 4}",
        "julia> A\n2×2 Matrix{Int64}:\n 1  -2\n 3   4\n\njulia> ",
        ">> A = [1 -2; 3 4]\nA = 2×2\n   1  -2\n   3   4",
        ">> A = [1 -2\n3 4]",
        ">>> import numpy as np\n>>> A = np.array([[1, -2],\n...     [3, 4]])",
        "In [2]: A\nOut[2]:\narray([[1, -2],\n       [3, 4]])",
        "```python\nimport numpy as np\n\n# ours\nA = np.array([[1, -2], [3, 4]])\n```",
        "[[np.float64(1.0), np.int64(-2)], [Fraction(6, 2), 4]]",
        "행렬 A = [[1, -2], [3, 4]]",
        "> A\n     [,1] [,2]\n[1,]    1   -2\n[2,]    3    4",
        "A <- matrix(c(1, 3, -2, 4), nrow = 2)",
        "matrix(c(1, -2, 3, 4), 2, 2, byrow = TRUE)",
        "matrix(c(1, 3, -2, sqrt(16)), ncol=2)",
        "   0  1\n0  1 -2\n1  3  4\n\n[2 rows x 2 columns]",
        "   d  e\np  1 -2\nq  3  4",
        "\tx\ty\np\t1\t-2\nq\t3\t4",
        "| a | b |\n|:-:|--:|\n| 1 | -2 |\n| 3 | 4 |",
        "| 1 | -2 |\n|---|---|\n| 3 | 4 |",
        "|    | 0 | 1 |\n|---|---|---|\n| 0 | 1 | -2 |\n| 1 | 3 | 4 |",
        "1,0; -2,0\n3,0; 4,0",
        "100 % -200 %\n300 % 400 %",
        "[1 -2 % first row\n3 4] % 2 by 2",
        "[1 -2 % 1st row\n3 4 % 2nd row\n]",
        "[1 -2 %\n3 4]",
        r"\begin{pmatrix} 100\% & -200\% \\ 3 & 4 \end{pmatrix}",
        "From/To\tA\tB\nA\t1\t-2\nB\t3\t4",
        "오늘\\내일,맑음,비\n맑음,1,-2\n비,3,4",
        "| State | p | q |\n|---|---|---|\n| p | 1 | -2 |\n| q | 3 | 4 |",
        "P <- rbind(c(1, -2),\n  c(3, sqrt(16)))",
        "cbind(a = c(1, 3), b = c(-2, 4))",
        "sage: A = matrix(QQ, [[1, -2], [3, 4]])",
        "{pmatrix{1&-2#3&4}}",
        "LEFT ( {matrix{1&-2#3&{4}}} RIGHT )",
        "1\t-2\r\n3\t4\r\n",
        "1,0;-2,0\n3,0;4,0",
        "\t1\t-2\t\n\t3\t4\t\n",
        "1,0\t-2\n3\t4,00",
        "\ufeff［［１，−２］，［３，\u00a0４］］",
    ],
)
def test_notations(text):
    assert np.asarray(parse_matrix(text)).tolist() == [[1, -2], [3, 4]]


def test_brackets_that_only_group_are_not_rows():
    assert np.asarray(parse_matrix("(1+2),(3);(4),5")).tolist() == [[3, 3], [4, 5]]
    assert parse_matrix("(1+2),(3)").shape == (1, 2)


def test_thousands_separators_are_read_only_where_they_cannot_be_decimals():
    assert parse_matrix("1,234\t0.5\n3\t4").floats[0, 0] == 1234
    with pytest.raises(InputError, match="comma"):
        parse_matrix("1,234\t2\n3\t4")


def test_entries_are_exact():
    assert parse_matrix("0.(3)").entries[0][0] * 3 == 1
    assert parse_matrix("0.1").entries[0][0] * 10 == 1
    assert parse_matrix("cos(pi/4)").entries[0][0] == Surd(2).sqrt() / 2


@pytest.mark.parametrize(
    ("text", "code", "cell"),
    [
        ("", "empty", None),
        ("1,2;3", "ragged", None),
        ("[[1,2],[3,4]", "brackets", None),
        ("np.array([[1,2],[3,4]]).T", "operation_after", None),
        (r"\begin{bmatrix}1&2\end{bmatrix}^T", "operation_after", None),
        ("[[1, ..., 2]]", "abridged", None),
        ("[[1 2]\n ...\n [3 4]]", "abridged", None),
        ("[1 2; 3 4]'", "operation_after", None),
        ("[1, 2 -3; 4, 5 -6]", "mixed_separators", None),
        ("0,5 -0,2\n0,1 -0,9", "mixed_separators", None),
        ("[0,5; 0,2\n0,1; 0,9]", "mixed_separators", None),
        ("\\begin{bmatrix} 2 & 1\n-1 & 3 \\end{bmatrix}", "no_row_breaks", None),
        ("3×2 Matrix{Int64}:\n1 2\n3 4", "size_differs", None),
        ("matrix(c(1, 2, 3), nrow = 2)", "size_differs", None),
        ("Columns 1 through 2\n1 2\nColumn 3\n3", "in_blocks", None),
        ("Matrix(2, 2)", "unknown_notation", None),
        ("Here is the matrix\n1 2\n3 4", "unknown_notation", None),
        ("1 2\n0 4 5\n1 6 7", "ragged", None),
        ("a b\n1 2", "cell_unknown", (1, 1)),
        (",".join("1" * 51), "matrix_too_large", None),
        ("1,two;3,4", "cell_unknown", (1, 2)),
        ("1,2;nan,4", "cell_unknown", (2, 1)),
        ("__import__('os'),1", "cell_unknown", (1, 1)),
        ("1,2₃", "cell_unknown", (1, 2)),
        ("1,,2", "cell_empty", (1, 2)),
        ("1,2+", "cell_syntax", (1, 2)),
        ("1,1/2√2", "cell_ambiguous", (1, 2)),
        ("1,0.1(6)", "cell_repeating", (1, 2)),
        ("k 1 2\n1 3 4\n2 5 6", "cell_unknown", (1, 1)),
        ("matrix(GF(2), [[1, 0], [1, 1]])", "unknown_notation", None),
        ("rbind(c(1, 2), c(3))", "not_a_matrix", None),
        ("rbind(c(1, 2), c(3, 4)) * c(1, 2)", "unknown_notation", None),
        ("1/0", "cell_zero_division", (1, 1)),
        ("tan(pi/2)", "cell_zero_division", (1, 1)),
        ("sqrt(-1)", "cell_not_real", (1, 1)),
        ("1+2j", "cell_not_real", (1, 1)),
        ("9^9^9^9", "cell_out_of_range", (1, 1)),
        ("1e999999999", "cell_out_of_range", (1, 1)),
        ("0.1^5000", "cell_out_of_range", (1, 1)),
        ("1" * 81, "cell_too_long", (1, 1)),
        ("(" * 20 + "1" + ")" * 20 + ",1", "cell_too_deep", (1, 1)),
    ],
)
def test_refusals_name_the_cause_and_the_cell(text, code, cell):
    with pytest.raises(InputError) as refusal:
        parse_matrix(text)
    assert (refusal.value.code, refusal.value.cell) == (code, cell)


def test_an_error_can_be_sent_between_processes():
    error = InputError("unknown_notation", cell=(1, 2), cause=InputError("cell_unknown", text="x"))
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), copy.code, copy.cell) == (str(error), "unknown_notation", (1, 2))


def test_a_blank_first_rating_is_not_the_corner_of_labels():
    assert parse_matrix("\t1\t2\n1\t5\t4\n2\t3\t3", blanks=True).shape == (3, 3)


PIECES = [
    *"0123456789.,;+-*/^()[]{} \t\n√π²½°&=e#%$\\|>x",
    *[
        "sqrt",
        "cos",
        "ln",
        "exp",
        "1e99",
        "np.array(",
        "matrix(c(",
        r"\frac",
        r"\begin{bmatrix}",
        r"\end{",
        "\\\\",
    ],
]


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(max_size=20))
def test_any_text_is_a_matrix_that_survives_a_link_or_an_input_error(text):
    try:
        matrix = parse_matrix(text)
    except InputError as error:
        assert str(error)
    else:
        assert np.isfinite(matrix.floats).all()
        assert parse_matrix(matrix.text).entries == matrix.entries
