"""The examples, as link parameters. The first is the page's default."""

from linalg_core.applications.samples import DATA_SETS
from linalg_ui.writing.examples import blobs

EXAMPLES = {
    name: {"points": points, "uncentred": str(int(name == "off_centre"))}
    for name, points in {
        "five": "2,1;3,2;4,4;5,4;6,6",
        "six": "1,1;-1,-1;2,1;-2,-1;3,2;-3,-2",
        "eighty": "2,1;2,-1;-2,1;-2,-1;0,0",
        "cloud": blobs(((1, 1), [[2, 1.2], [-0.4, 0.7]], 150)),
        "groups": blobs(((0, 1.5), [[3, 0], [0, 0.3]], 60), ((0, -1.5), [[3, 0], [0, 0.3]], 60)),
        "units": "1,4;2,9;2.5,7;3,14;4,12;5,18",
        "off_centre": "2,6;3,5.5;4,4;5,3.5;6,2",
        "line": "1,1;2,2;3,3;5,5",
    }.items()
}
EXAMPLES |= {name: {"data": name} for name in DATA_SETS}
