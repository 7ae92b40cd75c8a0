"""The examples, as link parameters. The first is the page's default."""

EXAMPLES = {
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
