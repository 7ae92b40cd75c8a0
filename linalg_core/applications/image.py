"""A picture as a sum of rank-1 layers, one SVD for each colour channel."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from linalg_core.numerics.arrays import Floats, Pixels
from linalg_core.numerics.tolerances import singular_value_noise
from linalg_core.svd import break_even_rank, cumulative_energy

_LARGEST_INT16 = 32767
# As a share of σ₁². Above it, AᵀA gives σ to about four digits at worst, as the 16-bit vectors are.
_LEAST_TRUSTED_SQUARE = 1e-12


@dataclass(frozen=True, eq=False)
class Layers:
    """Layer j of channel c is `weights[j, c] * outer(left[j, c], right[j, c])`.

    Vectors are 16-bit, each scaled to its own peak: a quarter of the bytes, and the sum is still
    within a small fraction of a grey level.
    """

    pixels: Pixels
    singular_values: Floats
    """One column for each channel."""
    weights: NDArray[np.float32]
    left: NDArray[np.int16]
    right: NDArray[np.int16]

    @property
    def shape(self) -> tuple[int, int]:
        return self.pixels.shape[0], self.pixels.shape[1]

    @property
    def channels(self) -> int:
        return int(self.weights.shape[1])

    @property
    def rank(self) -> int:
        return int(self.singular_values.any(axis=1).sum())

    @property
    def energy(self) -> Floats:
        return cumulative_energy(np.linalg.norm(self.singular_values, axis=1))

    @property
    def break_even(self) -> int:
        return break_even_rank(*self.shape)

    def approximation(self, k: int) -> Pixels:
        left = self.left[:k] * self.weights[:k, :, None]
        planes = left.transpose(1, 2, 0) @ self.right[:k].transpose(1, 0, 2)
        return _as_pixels(planes.transpose(1, 2, 0).reshape(self.pixels.shape))


def layers_of(pixels: Pixels) -> Layers:
    columns = []
    for plane in np.atleast_3d(pixels).transpose(2, 0, 1):
        u, s, vt = _thin_svd(plane.astype(float))
        s[s <= singular_value_noise(plane.shape, s[0])] = 0.0
        (left, left_step), (right, right_step) = _quantised(u.T), _quantised(vt)
        columns.append((s, (s * left_step * right_step).astype(np.float32), left, right))
    return Layers(pixels, *(np.stack(parts, axis=1) for parts in zip(*columns, strict=True)))


def _thin_svd(plane: Floats) -> tuple[Floats, Floats, Floats]:
    """As by hand, from AᵀA, in half of LAPACK's time. Whole grey levels make AᵀA exact."""
    if plane.shape[0] < plane.shape[1]:
        v, s, ut = _thin_svd(plane.T)
        return ut.T, s, v.T
    squares, v = np.linalg.eigh(plane.T @ plane)
    if squares[0] <= _LEAST_TRUSTED_SQUARE * squares[-1]:  # as in a drawing of low rank
        return np.linalg.svd(plane, full_matrices=False)
    vt = v.T[::-1]
    images = vt @ plane.T
    s = np.sqrt(squares[::-1])
    return images.T / s, s, vt


def with_noise(pixels: Pixels, deviation: int) -> Pixels:
    """Gaussian noise in grey levels, the same each time."""
    noise = np.random.default_rng(1).standard_normal(pixels.shape, dtype=np.float32)
    return _as_pixels(pixels + deviation * noise)


def errors_against(layers: Layers, clean: Pixels) -> Floats:
    """The RMS gap between each rank and another picture, before rounding to grey levels.

    Layers are orthogonal, so ‖Aₖ − C‖² = ‖C‖² + Σ(σ² − 2σuᵀCv) and no rank need be built.
    """
    gains = np.zeros(len(layers.weights))
    for channel, plane in enumerate(np.atleast_3d(clean).transpose(2, 0, 1)):
        left = layers.left[:, channel] * layers.weights[:, channel, None].astype(float)
        right = layers.right[:, channel].astype(float)
        # Both terms come from the rounded vectors: with the exact σ, they would not cancel.
        gains += np.sum(left**2, axis=1) * np.sum(right**2, axis=1)
        gains -= 2 * np.sum(left @ plane.astype(float) * right, axis=1)
    squares = np.sum(np.square(clean, dtype=np.uint16), dtype=float) + np.cumsum(gains)
    return np.asarray(np.sqrt(squares.clip(0) / clean.size))


def in_grey(pixels: Pixels) -> Pixels:
    """Luma, with the weights of ITU-R BT.601."""
    return pixels if pixels.ndim == 2 else _as_pixels(pixels @ np.array([0.299, 0.587, 0.114]))


def _quantised(rows: Floats) -> tuple[NDArray[np.int16], Floats]:
    step = np.abs(rows).max(axis=1) / _LARGEST_INT16
    return np.rint(rows / step[:, None]).astype(np.int16), step


def _as_pixels(levels: NDArray[np.floating]) -> Pixels:
    return np.asarray(np.rint(levels).clip(0, 255), dtype=np.uint8)
