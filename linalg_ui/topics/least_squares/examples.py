"""The examples, as link parameters. The first is the page's default."""

from linalg_ui.writing.examples import blobs

EXAMPLES = {
    name: {"data": "points", "points": points, "degree": degree, "compare": compare, "view": view}
    for name, (points, degree, compare, view) in {
        "four": ("-3,-1;-1,-1;1,3;3,3", "1", "0", "fit"),
        "three": ("0,6;1,0;2,0", "1", "0", "space"),
        "three_lines": (blobs(((0, 0), [[1.6, 0.8], [0, 1.1]], 40)), "1", "1", "fit"),
        "outlier": ("1,1;2,1.5;3,2;4,2.5;5,3;6,-1.5", "1", "0", "fit"),
        "overfit": (
            "-4,3.1;-3,1.2;-2,0.9;-1,-0.6;0,-0.2;1,-0.7;2,0.8;3,1.1;4,3.4",
            "7",
            "0",
            "fit",
        ),
        "years": (
            "2018,4.9;2019,2.7;2020,1.8;2021,1.1;2022,1.4;2023,2.9;2024,4.6",
            "2",
            "0",
            "fit",
        ),
    }.items()
}
EXAMPLES |= {
    name: {"data": "system", "A": matrix, "b": target}
    for name, (matrix, target) in {
        "projection": ("1,0;1,1;1,2", "6,0,0"),
        "consistent": ("1,0;1,1;1,2", "1,2,3"),
        "dependent": ("1,2;1,2;2,4", "3,0,1"),
        "delicate": ("1,1;1,1.000001;1,1.000002", "3,3.000002,3.000004"),
    }.items()
}
EXAMPLES |= {
    name: {"data": "system", "A": matrix, "b": target, "view": "qr"}
    for name, (matrix, target) in {
        "two_columns": ("3,1;1,2", "5,5"),
        "three_columns": ("2,2,4;2,2,1;2,-1,2;2,-1,-1", "5,0,4,3"),
    }.items()
}
