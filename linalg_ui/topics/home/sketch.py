"""A small SVG drawing in the coordinates of the plane, in the manner of the pad."""

from base64 import b64encode
from io import BytesIO

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from linalg_core.numerics.arrays import Floats, Pixels
from linalg_ui.figures.palette import REFERENCE, Colour

# Every card shows this much about the centre. A wider card shows more, up to `_WIDEST`.
_WIDTH, _HEIGHT = 280, 200
_WIDEST = 640


class Sketch:
    def __init__(self, reach: float, centre: ArrayLike = (0, 0)) -> None:
        """`reach` is the distance from the centre to the top edge."""
        self._scale = _HEIGHT / 2 / reach
        self._centre = np.asarray(centre)
        self._parts: list[str] = []

    def svg(self) -> str:
        box = f"{-_WIDTH // 2} {-_HEIGHT // 2} {_WIDTH} {_HEIGHT}"
        return f'<svg viewBox="{box}" aria-hidden="true">{"".join(self._parts)}</svg>'

    def path(
        self,
        points: ArrayLike,
        colour: Colour,
        width: float = 2,
        *,
        fill: float = 0,
        alpha: float = 1,
        dashed: bool = False,
    ) -> None:
        """`fill` and `alpha` are the opacities of the inside and of the line."""
        dashes = "5 6" if dashed else "none"
        self._parts.append(
            f'<path class="{colour.name.lower()}" d="M{self._spelt(points)}" stroke-width="{width}"'
            f' fill-opacity="{fill:.2f}" stroke-opacity="{alpha:.2f}" stroke-dasharray="{dashes}"/>'
        )

    def line(
        self, through: ArrayLike, direction: ArrayLike, colour: Colour, width: float = 2
    ) -> None:
        half = _unit(direction) * _WIDEST / self._scale
        self.path([np.subtract(through, half), np.add(through, half)], colour, width)

    def axes(self) -> None:
        for direction in np.eye(2):
            self.line((0, 0), direction, REFERENCE, 0.5)

    def arrow(
        self, tip: ArrayLike, colour: Colour, start: ArrayLike = (0, 0), alpha: float = 1
    ) -> None:
        back = _unit(np.subtract(start, tip)) * 13 / self._scale
        neck, wing = np.add(tip, back), 0.42 * np.array([-back[1], back[0]])
        self.path(np.array([start, neck]), colour, 3.5, alpha=alpha)
        self.path(np.array([tip, neck + wing, neck - wing]), colour, 0, fill=alpha)

    def box(
        self, corner: ArrayLike, size: ArrayLike, colour: Colour, width: float, fill: float
    ) -> None:
        square = np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)])
        self.path(np.add(corner, square * np.asarray(size)), colour, width, fill=fill)

    def dots(self, points: ArrayLike, colour: Colour, radius: float = 4) -> None:
        """Each is a line of no length with round ends."""
        moves = "".join(f"M{self._spelt([point])}h0" for point in np.asarray(points))
        self._parts.append(
            f'<path class="{colour.name.lower()}" d="{moves}" stroke-width="{2 * radius}"/>'
        )

    def symbol(self, at: ArrayLike, text: str, colour: Colour, size: int = 24) -> None:
        """A number or a sign. Words would not serve every language."""
        x, y = self._on_screen(at)
        self._parts.append(
            f'<text class="{colour.name.lower()}" x="{x:g}" y="{y:g}" font-size="{size}">'
            f"{text}</text>"
        )

    def photo(self, pixels: Pixels) -> None:
        """As the whole background."""
        file = BytesIO()
        Image.fromarray(pixels).save(file, "WEBP", quality=70)
        self._parts.append(
            f'<image x="{-_WIDEST // 2}" y="{-_HEIGHT // 2}" width="{_WIDEST}" height="{_HEIGHT}"'
            f' href="data:image/webp;base64,{b64encode(file.getvalue()).decode()}"/>'
        )

    def _on_screen(self, points: ArrayLike) -> Floats:
        return np.asarray(
            (np.subtract(points, self._centre) * (self._scale, -self._scale)).round(1)
        )

    def _spelt(self, points: ArrayLike) -> str:
        return " ".join(f"{x:g},{y:g}" for x, y in self._on_screen(points))


def _unit(vector: ArrayLike) -> Floats:
    return np.asarray(np.divide(vector, np.linalg.norm(np.asarray(vector))))
