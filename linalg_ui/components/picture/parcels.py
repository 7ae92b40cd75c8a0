"""A picture's layers as the browser receives them, and which of them it needs now."""

from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from itertools import pairwise
from typing import Any

import numpy as np
from PIL import Image

from linalg_core import limits
from linalg_core.applications.image import Layers
from linalg_core.numerics.arrays import Floats

# The first parcel is small, so that a slow network shows a picture at once. None is large,
# since the server holds a copy of what each slow phone has yet to take.
_FIRST_RANKS = (0, 6, 20, 40, *range(60, limits.PICTURE_SIDE, 40))
# With the rest of the page, this stays within a megabyte.
_OPENING_BYTES = 800_000


@dataclass(frozen=True, eq=False)
class Parcel:
    """Layers `first` up to `stop`, or with neither of those the original as a lossless WebP."""

    body: bytes
    first: int = 0
    stop: int = 0


@dataclass(frozen=True, eq=False)
class Cargo:
    """The megabytes of a picture, which are needed only until the browser has them."""

    original: Parcel
    layers: tuple[Parcel, ...]

    @property
    def size(self) -> int:
        return sum(len(parcel.body) for parcel in (self.original, *self.layers))

    def opening(self, k: int) -> list[Parcel]:
        """Enough to show rank k, with the original after rank 20, then more ranks while cheap."""
        parcels = [parcel for parcel in self.layers if parcel.first < k]
        later = self.layers[len(parcels) :]
        parcels.insert(2, self.original)
        for parcel in later:
            if sum(len(each.body) for each in (*parcels, parcel)) > _OPENING_BYTES:
                break
            parcels.append(parcel)
        return parcels

    def beyond(self, rank: int) -> list[Parcel]:
        return [parcel for parcel in self.layers if parcel.stop > rank]


@dataclass(frozen=True, eq=False)
class PackedPicture:
    """The few kilobytes that every run of the page needs."""

    facts: dict[str, Any]
    singular_values: Floats
    energy: Floats
    errors: Floats | None
    """Of each rank against the clean picture, if noise was added."""
    cargo: Callable[[], Cargo]
    """May have to factorise the picture again."""


def cargo_of(layers: Layers) -> Cargo:
    bounds = [first for first in _FIRST_RANKS if first < layers.rank] + [layers.rank]
    parts = (layers.weights, layers.left, layers.right)
    parcels = (
        Parcel(b"".join(part[first:stop].tobytes() for part in parts), first, stop)
        for first, stop in pairwise(bounds)
    )
    original = BytesIO()  # a quarter smaller than a PNG
    Image.fromarray(layers.pixels).save(original, "WEBP", lossless=True, method=1, quality=0)
    return Cargo(Parcel(original.getvalue()), tuple(parcels))


def facts_of(layers: Layers) -> dict[str, Any]:
    # Rounded down, so that only the whole picture has 100%.
    millionths = np.floor(layers.energy * 1e6 + 1e-9).astype(int)
    return {
        "height": layers.shape[0],
        "width": layers.shape[1],
        "channels": layers.channels,
        "rank": layers.rank,
        "breakEven": layers.break_even,
        # What each layer adds takes fewer digits than the running total.
        "energyGains": np.diff(millionths, prepend=0).tolist(),
    }
