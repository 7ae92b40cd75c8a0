"""Undo what word processors, Korean keyboards and LaTeX do to plain arithmetic."""

import re
import unicodedata

_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
# ㅡ is the Korean vowel that looks like a dash.
_LOOKALIKES = str.maketrans(
    dict.fromkeys("−‐‑‒–—―﹣ㅡー", "-")
    | dict.fromkeys("×·⋅∙∗", "*")
    | dict.fromkeys("÷⁄∕", "/")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\u200e\u200f", "")
    | {"、": ",", "\r": "\n", "\u2028": "\n", "\v": "\n"}
)
_GROUP = r"\s*(?:\{([^{}]*)\}|(\w))"
_LATEX_NESTING = 12


def plain(text: str) -> str:
    """ASCII digits and signs. Powers and fractions go first: NFKC alone makes 2² into 22."""
    if text.isascii():
        return text.replace("\r", "\n")
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺]+", lambda m: f"^({m[0].translate(_SUPERSCRIPTS)})", text)
    text = re.sub(r"(?<!\d)(\d*)([¼-¾⅐-⅞])", _vulgar_fraction, text)
    # Subscripts and circled digits would otherwise join the number beside them.
    text = "".join("?" if c.isdigit() and not c.isdecimal() else c for c in text)
    return unicodedata.normalize("NFKC", text.translate(_LOOKALIKES)).translate(_LOOKALIKES)


def _vulgar_fraction(match: re.Match[str]) -> str:
    fraction = unicodedata.normalize("NFKC", match[2])
    return f"({match[1]}+{fraction})" if match[1] else f"({fraction})"


def from_latex(cell: str) -> str:
    """A LaTeX expression in the notation of a cell."""
    cell = re.sub(
        r"\\(?:left|right|displaystyle|quad|qquad|[,;:! ])|\\phantom\{[^{}]*\}|~", "", cell
    )
    cell = re.sub(r"\^\s*\{?\\circ\}?", "°", re.sub(r"\\(?:cdot|times)", "*", cell))
    for _ in range(_LATEX_NESTING):  # innermost groups first
        cell = re.sub(rf"\\sqrt{_GROUP}", lambda m: f"sqrt({m[1] or m[2] or ''})", cell)
        cell = re.sub(r"\^\s*\{([^{}]*)\}", r"^(\1)", cell)
        cell = re.sub(rf"(?<![\d.^])(\d*)\s?\\[dt]?frac{_GROUP}{_GROUP}", _latex_fraction, cell)
    return cell.replace("\\", "").replace("{", "(").replace("}", ")").strip()


def _latex_fraction(match: re.Match[str]) -> str:
    whole, top, bottom = match[1], match[2] or match[3] or "", match[4] or match[5] or ""
    if whole and top.isdigit() and bottom.isdigit():
        return f"({whole}+{top}/{bottom})"
    top, bottom = (part if part.isdigit() else f"({part})" for part in (top, bottom))
    alone = match.string.strip().lstrip("-") == match[0].strip() and not whole
    return f"{top}/{bottom}" if alone else f"{whole}({top}/{bottom})"
