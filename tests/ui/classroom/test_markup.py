import pytest
from hypothesis import given
from hypothesis import strategies as st

from linalg_ui.text import literal
from linalg_ui.text.markup import from_plain, has_lone_dollar, rich


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        (r"Is $\lambda_1 * x_2$ real?", r"Is $\lambda_1 * x_2$ real\?"),
        ("**$A$**는 *one* _two_", "**$A$**는 *one* *two*"),
        ("one\n\n  two", "one&#10;&#10;two"),
        ("$$x\ny$$", r"$\displaystyle x y$"),
        ("2*3*4, 2 * 3 * 4, x_1 y_2", r"2\*3\*4\, 2 \* 3 \* 4\, x\_1 y\_2"),
        ("from $5 to $10", r"from \$5 to \$10"),
        (r"\$x\$ \*y\*", r"\$x\$ \*y\*"),
        (r"$50% \% \$$", r"$50\% \% \text{\textdollar}$"),
        ("**open *both** ways*", r"**open \*both** ways\*"),
        ("<b>[a](b)</b> :red[x]", r"\<b\>\[a\]\(b\)\<\/b\> \:red\[x\]"),
    ],
)
def test_what_is_markup_and_what_stays_text(text, markdown):
    assert rich(text).replace("\u2060", "") == markdown


@given(st.text(alphabet="$*_\\ \na1:->w", max_size=16))
def test_plain_text_keeps_every_sign(text):
    assert rich(from_plain(text)) == literal(text)


def test_an_unclosed_formula_is_noticed():
    assert has_lone_dollar("$x$ and $y") and not has_lone_dollar(r"$x$ costs \$5")
