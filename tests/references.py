"""What the browser works out for itself, in Python, for tests to compare with."""

import numpy as np


def psnr(original, copy):
    """Peak signal-to-noise ratio in decibels; infinite for a perfect copy."""
    mean_square = np.mean((original.astype(float) - copy) ** 2)
    return float(10 * np.log10(255**2 / mean_square)) if mean_square else float("inf")


def part_way(move, t):
    """What the pad's `afterMoves` has to draw at time t."""
    if move.kind == "turn":
        turned = np.cos(t * move.angle) * np.eye(2) + np.sin(t * move.angle) * move.matrix
        return move.growth**t * turned
    return (1 - t) * np.eye(2) + t * move.matrix
