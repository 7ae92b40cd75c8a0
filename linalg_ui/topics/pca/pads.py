"""The pictures that show why: a line to turn, the four moves, and a digit to build."""

import numpy as np

from linalg_core import InputError
from linalg_core.numerics.arrays import Floats, largest_entry
from linalg_core.pca import PCA, uncentred_direction
from linalg_ui.components.bridge import Shared
from linalg_ui.components.pad.pad import guessed_lines, pad, plain
from linalg_ui.components.pad.turning_line import TurningLine, angle_field
from linalg_ui.figures.points import drawn_rows
from linalg_ui.shell.links import Field, whole_field
from linalg_ui.shell.state import PageState

AT_PC1 = "pc1"
ENOUGH_OF_A_DIGIT = 0.9
_MOVES = 4


def _between(text: str, low: int, high: int) -> float:
    try:
        if low <= float(text) <= high:
            return float(text)
    except ValueError:
        pass
    raise InputError("not_an_option", text=text[:20], options=f"{low} … {high}")


ANGLE = angle_field(AT_PC1)
MOMENT = Field(
    "moment", "0", lambda text: _between(text, 0, _MOVES), "{:g}".format, passing=True, public=True
)
# The data set begins with one of each digit, in order.
DIGIT = whole_field("digit", 3, 0, 9)
FIELDS = (ANGLE, MOMENT, DIGIT)


def line(state: PageState, result: PCA) -> TurningLine:
    best = float(np.degrees(result.angle))
    return TurningLine(state[ANGLE], AT_PC1, best, result.is_round, starts=(0, 60))


def shadows(state: PageState, result: PCA, points: Floats, *, uncentred: bool) -> None:
    """A standardised cloud is drawn in standard units, for only there are its right angles true."""
    rows = drawn_rows(len(points))
    mean = np.zeros(2) if result.standardized else result.mean
    origin = mean - result.mean / result.scale
    through_origin = None
    if uncentred:
        through_origin = [origin.tolist(), (uncentred_direction(points) / result.scale).tolist()]
    pad(
        "topics/pca/shadows.js",
        state,
        {"angle": plain(state, ANGLE)},
        "pca.shadows_alt",
        points=(result.centred if result.standardized else points)[rows].tolist(),
        mean=mean.tolist(),
        radius=float(np.hypot(*result.scores[rows].T).max()),
        variances=result.variances.tolist(),
        line=line(state, result).as_json(),
        uncentred=through_origin,
        guess=[[mean.tolist(), (way / result.scale).tolist()] for _, way in guessed_lines()],
    )


def motion(state: PageState, result: PCA, points: Floats, mean: Floats) -> None:
    steps_along_axes = result.components * result.scale * largest_entry(result.scores)
    pad(
        "topics/pca/motion.js",
        state,
        {"moment": plain(state, MOMENT)},
        "pca.motion_alt",
        guess=[],  # it would stand still while the cloud moves
        points=points[drawn_rows(len(points))].tolist(),
        mean=mean.tolist(),
        scale=result.scale.tolist(),
        angle=result.angle,
        axes=(mean + steps_along_axes[: result.rank]).tolist(),
        standardized=result.standardized,
        waits=state.sight.waits_for_clicker,
    )


def digit(state: PageState, result: PCA, pixels: Floats, kept: Field[int]) -> None:
    def store(step: int) -> None:
        state[kept] = kept.read(str(step + 1))

    row, ranks = state[DIGIT], range(1, result.rank + 1)
    patterns = result.components[: result.rank] * result.scale
    pad(
        "topics/pca/digit.js",
        state,
        {"step": Shared(min(state[kept], result.rank) - 1, store)},
        "pca.digit_alt",
        original=pixels[row].tolist(),
        mean=result.mean.round(2).tolist(),
        patterns=[(each / largest_entry(each)).round(2).tolist() for each in patterns],
        scores=result.scores[row].tolist(),
        iterates=[
            result.reconstruction(k, slice(row, row + 1))[0].round(1).tolist() for k in ranks
        ],
        shares=result.shares_recovered(row).tolist(),
        enough=ENOUGH_OF_A_DIGIT,
    )
