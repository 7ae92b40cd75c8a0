"""Which colour each kind of object has. The shades themselves are in .streamlit/config.toml."""

from enum import Enum


class Colour(Enum):
    """A theme colour by name; `chart` is its placeholder, which the browser swaps for the shade."""

    BLUE = 1
    ORANGE = 2
    GREEN = 3
    VIOLET = 4
    YELLOW = 5
    GRAY = 6

    @property
    def chart(self) -> str:
        return series(self.value - 1)

    def text(self, markdown: str) -> str:
        return f":{self.name.lower()}[{markdown}]"


INPUT = Colour.BLUE
OUTPUT = Colour.ORANGE
REFERENCE = Colour.GRAY
GUESS = Colour.YELLOW

INK = "#000037"
PAPER = "#000038"
INPUT_WASH = "rgba(36, 119, 194, 0.12)"
GRID = "rgba(128, 136, 148, 0.55)"
# Heatmap cells are opaque and light in both themes, so their dark numbers stay readable.
CELL_INK = "#10151c"
AMOUNT_SCALE = [[0, "#f4f8fc"], [1, "#5aa9e6"]]
SIGNED_SCALE = [[0, "#f0a05a"], [0.5, "#f7f7f7"], [1, "#5aa9e6"]]


def direction(index: int) -> Colour:
    """The first, second, third ... eigenvector, singular vector or principal axis."""
    colours = (Colour.GREEN, Colour.VIOLET, Colour.YELLOW)
    return colours[index] if index < len(colours) else REFERENCE


def series(index: int) -> str:
    return f"#{index % 10 + 1:06d}"
