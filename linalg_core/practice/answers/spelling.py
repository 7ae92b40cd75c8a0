"""One spelling for what keyboards, LaTeX and Python write in many ways."""

import re

from linalg_core.reading.typography import from_latex, plain

_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_SIGNS = str.maketrans("<>⟨⟩〈〉:≒~", "()()()=≈≈", "$`")
_LATEX = {
    r"\\begin\{(?:\w*matrix|array\}\{\w*)\}": "[",
    r"\\end\{(?:\w*matrix|array)\}": "]",
    r"\\\\": ";",
    "&": ",",
    r"\\pm": "±",
    r"\\approx": "≈",
    r"\\top": "T",
}
# The 1,2 of λ₁,₂ = 1 ± 2i, whose comma separates nothing.
_BOTH_INDICES = re.compile(r"(?<=[^\W\d_])_?\(?1, ?_?2\)?(?= *=)")
# These say what type a value has in a program, and nothing about the value.
_CODE = re.compile(
    r"\b(?:np|numpy|math|sp|sympy)\.|\b(?:array|Matrix|tensor|(?:float|complex|int)\d+)(?=\()"
    r"|, *dtype=[\w.]+"
)


def respelt(text: str) -> str:
    text = re.sub("[₀-₉]+", lambda digits: f"_{digits[0].translate(_SUBSCRIPTS)}", text)
    text = re.sub(r"[ \t]+", " ", plain(text)).replace("+/-", "±")
    if "\\" in text or "{" in text:
        for command, sign in _LATEX.items():
            text = re.sub(command, sign, text)
        text = from_latex(text)
    text = _BOTH_INDICES.sub("", text)
    return _CODE.sub("", text.translate(_SIGNS)).strip().rstrip(",;")
