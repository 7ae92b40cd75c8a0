"""The examples of the course, as link parameters. The first of each is the page's default."""

import numpy as np

from linalg_core.cloud import parse_cloud


def _matrices(**texts: str) -> dict[str, dict[str, str]]:
    return {name: {"A": text} for name, text in texts.items()}


def _blobs(*blobs: tuple[tuple[float, float], list[list[float]], int]) -> str:
    """Points around each centre, shaped by its matrix. RandomState's stream never changes."""
    random = np.random.RandomState(1)
    points = np.vstack(
        [centre + random.randn(count, 2) @ np.array(shape) for centre, shape, count in blobs]
    )
    return parse_cloud("").moved_to(points.round(2).tolist()).text


EIGEN = _matrices(
    symmetric="2,1;1,2",
    exercise="4,1;2,3",
    shear="1,1;0,1",
    rotation="0,-1;1,0",
    spiral="1,-1;1,1",
    reflection="0,1;1,0",
    projection="1/2,1/2;1/2,1/2",
    markov="0.9,0.2;0.1,0.8",
    negative="1,2;2,1",
    three_lines="2,1,0;1,2,1;0,1,2",
    eigenplane="2,1,1;1,2,1;1,1,2",
    axis="0,0,1;1,0,0;0,1,0",
    four="1,0.5,0,0.2;0.5,3,0.4,0;0,-0.4,6,1;0.2,0,-1,6",
)

POWER_METHOD = {
    name: {"A": matrix, "x0": start, "step": "3"}
    for name, (matrix, start) in {
        "converged": ("2,1;1,2", "1,0"),
        "negative": ("1,0;0,-3", "1,1"),
        "missed_dominant": ("2,1;1,2", "1,-1"),
        "no_dominant": ("1,0;0,-1", "2,1"),
        "rotation": ("0.6,-0.8;0.8,0.6", "1,0"),
        "slow": ("1,0;0,0.99", "1,1"),
        "shear": ("1,1;0,1", "0,1"),
        "vanished": ("0,1;0,0", "0,1"),
        "three": ("2,1,0;1,2,1;0,1,2", "1,0,0"),
    }.items()
}

SVD = {
    name: parameters | {"k": "1"}
    for name, parameters in _matrices(
        by_hand="3,0;4,5",
        reflecting="1,2;2,1",
        shear="1,1;0,1",
        rank_one="2,1;4,2",
        tall="2,2;-1/2,1/2;-2,-2",
        wide="1,1,0;0,1,1",
        eckart_young="6,-12/5,0;8,9/5,0;0,0,1",
    ).items()
}

RATINGS = {
    name: {"R": matrix, "viewers": "", "films": "", "k": "2"}
    for name, matrix in {"course": "5,5,1;4,5,1;1,1,5;1,2,4"}.items()
}

PCA = {
    name: {"points": points}
    for name, points in {
        "five": "2,1;3,2;4,4;5,4;6,6",
        "six": "1,1;-1,-1;2,1;-2,-1;3,2;-3,-2",
        "eighty": "2,1;2,-1;-2,1;-2,-1;0,0",
        "cloud": _blobs(((1, 1), [[2, 1.2], [-0.4, 0.7]], 150)),
        "groups": _blobs(((0, 1.5), [[3, 0], [0, 0.3]], 60), ((0, -1.5), [[3, 0], [0, 0.3]], 60)),
        "units": "1.6,54;1.65,63;1.7,60;1.75,72;1.8,70;1.85,81",
        "line": "1,1;2,2;3,3;5,5",
    }.items()
}
