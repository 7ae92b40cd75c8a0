import random

import pytest
import sympy

from linalg_core import InputError, parse_matrix
from linalg_core.symmetric import parse_form


@pytest.mark.parametrize(
    "text",
    [
        "3x^2+4xy+3y^2",
        "3 x^2 + 4 x y + 3 y^2",
        "3*x**2 + 4*x*y + 3*y**2",
        "3x² + 4xy + 3y²",
        "3X^2 + 4XY + 3Y^2",
        "3𝑥² + 4𝑥𝑦 + 3𝑦²",
        "3x1^2 + 4x1x2 + 3x2^2",
        "3x_1^2 + 4x_1x_2 + 3x_2^2",
        "3x^2_1 + 4x_1x_2 + 3x^{2}_{2}",
        "Q(x) = 3x₁² + 4x₁x₂ + 3x₂²",
        "3x²₁ + 4·x₁·x₂ + 3x²₂.",
        "f(x, y) = 3y^2 + 2xy + 2yx + 3x^2",
        "q(x_1, x_2) := 3x_1^2 + 4x_1x_2 + 3x_2^2",
        "z = 3x^2 + 4xy + 3y^2",
        "xᵀAx = 3x^2 + 4xy + 3y^2",
        r"$Q(\mathbf{x}) = \mathbf{x}^\top A \mathbf{x} = 3x_{1}^{2} + 4\,x_1 x_2 + 3x_2^2$",
        r"\[ 3x^2 + 4 \cdot x y + \frac{6}{2} y^2 \]",
        r"\frac{5}{2}\left(x+y\right)^2 + \frac{(x-y)^2}{2}",
        "expr = 3*x[0]**2 + 4*x[0]*x[1] + 3*x[1]**2  # the form",
        "3*x(1)^2 + 4*x(1)*x(2) + 3*x(2)^2;",
        "3*x.^2 + 4*x.*y + 3*y.^2",
        "3a^2 + 4ab + 3b^2",
        "3u^2 + 4uv + 3v^2",
        "2(x + y)^2 + x^2 + y^2",
        "x(3x + 4y) + 3y^2",
        "3x^2\n + 4xy\n + 3y^2",
        "3(x+1)^2 − 6x − 3 + 4xy + 3y^2",
        "[[3, 2], [2, 3]]",
        "| x | y |\n|---|---|\n| 3 | 2 |\n| 2 | 3 |",
    ],
)
def test_one_form_in_many_hands(text):
    assert parse_form(text).text == "3,2;2,3"


@pytest.mark.parametrize(
    ("text", "matrix"),
    [
        ("xy", "0,1/2;1/2,0"),
        ("-x^2", "-1"),
        ("x^2 - x^2", "0"),
        ("1/2x^2 + y^2/4", "1/2,0;0,1/4"),
        ("½x² - ¾xy", "1/2,-3/8;-3/8,0"),
        ("0.5x^2 + 0.3xy", "0.5,0.15;0.15,0"),
        ("1e-9x^2 + 1e9y^2", "1e-9,0;0,1e9"),
        ("x^2 + 2√2xy", "1,√2;√2,0"),
        (r"x^2 + \sqrt{3}xy", "1,√3/2;√3/2,0"),
        ("x^2 + z^2", "1,0,0;0,0,0;0,0,1"),
        ("2x1x3", "0,0,1;0,0,0;1,0,0"),
        ("Q(x, y, z) = x^2", "1,0,0;0,0,0;0,0,0"),
        ("Q(y, x) = x^2", "0,0;0,1"),
        ("2xw + z^2", "0,0,0,1;0,0,0,0;0,0,1,0;1,0,0,0"),
    ],
)
def test_coefficients_stay_exact_and_variables_keep_their_places(text, matrix):
    assert parse_form(text).entries == parse_matrix(matrix).entries


def test_decimals_stay_decimals():
    assert parse_form("0.5x^2 + 0.3xy").text == "0.5,0.15;0.15,0"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("x^2 + y^2 - 4y", "linear term in y"),
        ("3x + 4y", "linear term in x"),
        ("(x + 1)^2 - 2x", "constant term"),
        ("x^3 + y^2", "“x^3” has degree 3"),
        ("x^2y", "“x^2 y” has degree 3"),
        ("(x + y)^1e9", "has degree 1e+09"),
        ("ax^2 + 2bxy + cy^2", "Each letter counts as a variable"),
        ("x^2 + y^2 = 1", "equation"),
        ("xy = 1", "equation"),
        ("x^2 + y^2 = 2xy", "equation"),
        ("x^3/y", "degree 3"),
        ("x^2/y", "not a polynomial"),
        ("x^-2", "not a polynomial"),
        ("sqrt(2x)", "not a polynomial"),
        ("sin(x)^2", "not a polynomial"),
        ("2^x", "not a polynomial"),
        ("3x2 + 4xy + 3y2", "write a square as x^2"),
        ("Q(x, y) = z^2", "variable z is not among"),
        ("x/2y", "two ways"),
        ("1/2√2 x^2", "two ways"),
        ("0,5x^2", "comma"),
        ("x^2 +", "incomplete"),
        ("(x + y^2", "incomplete"),
        ("x^2/0", "divides by zero"),
        ("1e200x^2", "out of range"),
        ("1e-150*1e-150*1e-50x^2", "out of range"),
        ("sqrt(-2)x^2", "not a real number"),
        ("x51^2", "the limit is 50×50"),
        ("x^2+" * 2000 + "x^2", "longer than"),
        ("(" * 30 + "x" + ")" * 30 + "^2", "nested"),
        ("1,x;2,3", "Row 1, column 2"),
        ("1 2\n3 x", "Row 2, column 2"),
        ("1,2,3;4,5,6", "square"),
    ],
    ids=lambda text: text[:24],
)
def test_a_refusal_names_its_cause(text, words):
    with pytest.raises(InputError) as refusal:
        parse_form(text)
    assert words in str(refusal.value)


def in_sympy(surd):
    return sum(sympy.Rational(part) * sympy.sqrt(root) for root, part in surd.terms.items())


def test_what_sympy_prints_has_half_its_hessian_as_matrix():
    dice = random.Random(23)
    numbers = [*map(sympy.Rational, ["1", "-1", "2", "-3", "1/2", "-2/3", "0"]), sympy.sqrt(2)]
    for _ in range(100):
        x = sympy.symbols(f"x1:{dice.randint(2, 5)}")
        left, right = (sum(dice.choice(numbers) * each for each in x) for _ in range(2))
        form = left * right + 17 * x[-1] ** 2
        expected = (sympy.hessian(form, x) / 2).expand()
        for text in (str(form), str(form.expand()), sympy.latex(form)):
            cells = [list(map(in_sympy, row)) for row in parse_form(text).entries]
            assert (sympy.Matrix(cells) - expected).expand().is_zero_matrix, text


def test_any_jumble_is_read_or_refused():
    dice = random.Random(5)
    pieces = [*"xyz()+-*/^=_{}[]²₁ .,0129e√", "x1", "x^2", "xy", "sqrt", "**", r"\frac", "pi"]
    read = 0
    for _ in range(3000):
        try:
            rows, columns = parse_form("".join(dice.choices(pieces, k=dice.randint(1, 7)))).shape
        except InputError:
            continue
        assert rows == columns
        read += 1
    assert read > 50
