"""Ways to write a topic's examples as link parameters."""

import numpy as np

from linalg_core.cloud import parse_cloud


def matrices(**texts: str) -> dict[str, dict[str, str]]:
    return {name: {"A": text} for name, text in texts.items()}


def blobs(*blobs: tuple[tuple[float, float], list[list[float]], int]) -> str:
    """Points around each centre, shaped by its matrix. RandomState's stream never changes."""
    random = np.random.RandomState(1)
    points = np.vstack(
        [centre + random.randn(count, 2) @ np.array(shape) for centre, shape, count in blobs]
    )
    return parse_cloud("").moved_to(points.round(2).tolist()).text
