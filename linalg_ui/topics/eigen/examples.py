"""The examples, as link parameters. The first is the page's default."""

from linalg_ui.writing.examples import matrices

EXAMPLES = matrices(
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
) | {
    "four": {"A": "1,0.5,0,0.2;0.5,3,0.4,0;0,-0.4,6,1;0.2,0,-1,6", "discs": "1", "view": "lines"},
    "skew_rotation": {"A": "1,-2;1,-1", "view": "diagonalise"},
    "fibonacci": {"A": "1,1;1,0", "view": "powers", "power": "10"},
}
