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
) | {"four": {"A": "1,0.5,0,0.2;0.5,3,0.4,0;0,-0.4,6,1;0.2,0,-1,6", "discs": "1"}}

SYMMETRIC = {
    name: {"A": matrix, "g": gradient}
    for name, (matrix, gradient) in {
        "bowl": ("2,1;1,2", "0,0"),
        "saddle": ("1,2;2,1", "0,0"),
        "valley": ("1,1;1,1", "0,0"),
        "dome": ("-2,1;1,-2", "0,0"),
        "slope": ("2,1;1,2", "3,0"),
        "lopsided": ("2,3;-1,2", "0,0"),
        "three": ("2,-1,0;-1,2,-1;0,-1,2", "0,0,0"),
    }.items()
}

POWER_METHOD = {
    name: {"A": matrix, "x0": start, "step": "3", "raw": "0"}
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
} | {
    name: {"A": matrix, "x0": start, "raw": "1"}
    for name, (matrix, start) in {
        "exploding": ("1,-0.3;0.3,1", "1,0"),
        "dying": ("0.9,-0.3;0.3,0.9", "1,0"),
        "transient": ("0.9,10;0,0.9", "0,1"),
    }.items()
}

SVD = {
    name: parameters | {"k": "1"}
    for name, parameters in _matrices(
        by_hand="3,0;4,5",
        reflecting="1,2;2,1",
        shear="1,1;0,1",
        not_eigenvalues="4,1;2,3",
        rank_one="2,1;4,2",
        tall="2,2;-1/2,1/2;-2,-2",
        wide="1,1,0;0,1,1",
        eckart_young="6,-12/5,0;8,9/5,0;0,0,1",
    ).items()
}

RATINGS = {
    name: {"R": matrix, "viewers": "", "films": "", "k": "2"}
    for name, matrix in {
        "course": "5,5,1;4,5,1;1,1,5;1,2,4",
        "one_blank": "5,?,1;4,5,1;1,1,5;1,2,4",
        "recommend": "5,?,1,?,4;4,5,1,2,5;?,4,2,1,4;1,1,5,?,?;1,2,4,5,1;2,1,?,5,2",
        "newcomer": "5,5,1;4,5,1;1,1,5;1,2,4;5,?,?",
    }.items()
}

PCA = {
    name: {"points": points, "uncentred": str(int(name == "off_centre"))}
    for name, points in {
        "five": "2,1;3,2;4,4;5,4;6,6",
        "six": "1,1;-1,-1;2,1;-2,-1;3,2;-3,-2",
        "eighty": "2,1;2,-1;-2,1;-2,-1;0,0",
        "cloud": _blobs(((1, 1), [[2, 1.2], [-0.4, 0.7]], 150)),
        "groups": _blobs(((0, 1.5), [[3, 0], [0, 0.3]], 60), ((0, -1.5), [[3, 0], [0, 0.3]], 60)),
        "units": "1,4;2,9;2.5,7;3,14;4,12;5,18",
        "off_centre": "2,6;3,5.5;4,4;5,3.5;6,2",
        "line": "1,1;2,2;3,3;5,5",
    }.items()
}

LEAST_SQUARES = {
    name: {"data": "points", "points": points, "degree": degree, "compare": compare}
    for name, (points, degree, compare) in {
        "four": ("-3,-1;-1,-1;1,3;3,3", "1", "0"),
        "three_lines": (_blobs(((0, 0), [[1.6, 0.8], [0, 1.1]], 40)), "1", "1"),
        "outlier": ("1,1;2,1.5;3,2;4,2.5;5,3;6,-1.5", "1", "0"),
        "overfit": ("-4,3.1;-3,1.2;-2,0.9;-1,-0.6;0,-0.2;1,-0.7;2,0.8;3,1.1;4,3.4", "7", "0"),
        "years": ("2018,4.9;2019,2.7;2020,1.8;2021,1.1;2022,1.4;2023,2.9;2024,4.6", "2", "0"),
    }.items()
} | {
    name: {"data": "system", "A": matrix, "b": target}
    for name, (matrix, target) in {
        "projection": ("1,0;1,1;1,2", "6,0,0"),
        "consistent": ("1,0;1,1;1,2", "1,2,3"),
        "dependent": ("1,2;1,2;2,4", "3,0,1"),
        "delicate": ("1,1;1,1.000001;1,1.000002", "3,3.000002,3.000004"),
    }.items()
}
