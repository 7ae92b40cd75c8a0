"""A lecturer's text: `$…$`, `**bold**`, `*italics*` and line breaks. All else stays text.

It is parsed here and written anew, so none of it reaches Streamlit's Markdown as it was typed.
"""

import re

from linalg_ui.text import escaped

_TOKEN = re.compile(
    r"""
      \\(?P<sign>[\\$*_])
    | \$\$(?P<display>(?:\\.|[^\\$])+)\$\$
    | \$(?P<formula>(?:\\.|[^\\$])+)\$(?!\d)  # not the prices in "from $5 to $10"
    | (?P<mark>\*{1,3}|_{1,3})
    | [^\\$*_]+ | .
    """,
    re.VERBOSE | re.DOTALL,
)
# Invisible. Next to it a mark counts whatever stands on its other side, as in `**$A$**는`.
_JOINER = "\u2060"
# As an entity it starts no new block. The stylesheet makes it break the line.
_LINE_BREAK = "&#10;"


def rich(text: str) -> str:
    """As one line of Markdown."""
    text = "\n".join(" ".join(line.split()) for line in text.strip().splitlines())
    parts: list[str] = []
    unclosed: dict[str, int] = {}
    for token in _TOKEN.finditer(text):
        parts.append(_written(token))
        if not (mark := token["mark"]):
            continue
        before, after = text[token.start() - 1 : token.start()], text[token.end() : token.end() + 1]
        if mark in unclosed and _is_edge(mark, inside=before, outside=after):
            stars, start = "*" * len(mark), unclosed[mark]
            parts[start], parts[-1] = f"{_JOINER}{stars}{_JOINER}", f"{_JOINER}{stars}{_JOINER}"
            unclosed = {each: place for each, place in unclosed.items() if place < start}
        elif _is_edge(mark, inside=after, outside=before):
            unclosed[mark] = len(parts) - 1
    return "".join(parts)


def from_plain(text: str) -> str:
    """The markup that shows this text on one line, sign for sign."""
    text = " ".join(text.split())
    return text if rich(text) == escaped(text) else re.sub(r"([\\$*_])", r"\\\1", text)


def has_lone_dollar(text: str) -> bool:
    """Probably a formula that was never closed."""
    return any(token[0] == "$" for token in _TOKEN.finditer(text))


def _is_edge(mark: str, *, inside: str, outside: str) -> bool:
    """A mark touches what it stresses. Inside a word, as in `2*3*4` and `x_1`, it is text."""
    is_in_a_word = outside.isascii() and outside.isalnum() and len(mark) == 1
    return bool(inside.strip()) and not is_in_a_word


def _written(token: re.Match[str]) -> str:
    if not (formula := token["display"] or token["formula"]):
        return escaped(token["sign"] or token[0]).replace("\n", _LINE_BREAK)
    # A dollar would end it early, and a percent sign would hide the rest of it.
    signs = {r"\$": r"\text{\textdollar}", "%": r"\%"}
    formula = re.sub(r"\\.|%", lambda sign: signs.get(sign[0], sign[0]), formula.replace("\n", " "))
    style = r"\displaystyle " if token["display"] else ""
    return f"${style}{formula}${_JOINER}"
