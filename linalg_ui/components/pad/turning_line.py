"""A line that the hand turns, and that snaps to the best one. See turning_line.js."""

import math
from dataclasses import dataclass
from typing import Any

from linalg_core.matrix import as_vector
from linalg_ui.shell.links import Field

# In degrees: as near to the best line as a typed angle can be asked to come.
_NEAR = 0.005


def angle_field(best_name: str) -> Field[str]:
    """Degrees, or the best line's name. It is empty until the line has been turned."""

    def read(text: str) -> str:
        if text in ("", best_name):
            return text
        return f"{round(as_vector(text, 1).floats[0, 0] % 360, 3):g}"

    return Field("angle", "", read, str, passing=True, public=True)


@dataclass(frozen=True)
class TurningLine:
    """Angles are in degrees."""

    chosen: str
    """The value of its `angle_field`."""
    best_name: str
    best: float
    is_tie: bool
    """Whether every line is as good as the best."""
    starts: tuple[int, int]
    """It starts at the first of these, unless that is near the answer."""

    @property
    def start(self) -> int:
        usual, other = self.starts
        return usual if self._turn_from_best(usual) > 30 else other

    @property
    def angle(self) -> float:
        return self.best if self.chosen == self.best_name else float(self.chosen or self.start)

    @property
    def is_found(self) -> bool:
        return not self.is_tie and self._turn_from_best(self.angle) < _NEAR

    def as_json(self) -> dict[str, Any]:
        return {
            "best": self.best,
            "bestName": self.best_name,
            "isTie": self.is_tie,
            "start": self.start,
            "near": _NEAR,
        }

    def _turn_from_best(self, angle: float) -> float:
        return abs(math.remainder(angle - self.best, 180))
