"""The examples, as link parameters. The first is the page's default."""

_EXAMPLES = (
    {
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
            "fibonacci": ("1,1;1,0", "1,0"),
            "three": ("2,1,0;1,2,1;0,1,2", "1,0,0"),
        }.items()
    }
    | {
        name: {"A": matrix, "x0": start, "view": "growth"}
        for name, (matrix, start) in {
            "saddle": ("1,0.3;0.3,1", "3,-2.5"),
            "attractor": ("0.8,0.1;0.1,0.8", "1,3.5"),
            "exploding": ("1,-0.3;0.3,1", "1,0"),
            "dying": ("0.9,-0.3;0.3,0.9", "3.5,0"),
            "transient": ("0.9,10;0,0.9", "0,1"),
            "network": ("0.7,0.3;-0.2,0.8", "3,2"),
        }.items()
    }
    | {"shifted": {"A": "2,1,0;1,3,1;0,1,4", "x0": "1,0,0", "view": "shift", "shift": "2.5"}}
    | {
        name: {"A": matrix, "x0": start, "step": "3", "view": "chain"}
        for name, (matrix, start) in {
            "weather": ("0.9,0.5;0.1,0.5", "0,1"),
            "pagerank": ("0,0,1,0;1,0,0,0;1,1,0,1;0,0,0,0", "0,0,0,1"),
            "no_links": ("0,0,0,0;1,0,1,0;1,1,0,0;0,1,1,0", "1,0,0,0"),
            "periodic": ("0,1/2,0;1,0,1;0,1/2,0", "1,0,0"),
            "absorbing": ("1,1/2,0,0;0,0,1/2,0;0,1/2,0,0;0,0,1/2,1", "0,1,0,0"),
        }.items()
    }
)
_DAMPING = {"pagerank": "0.8", "no_links": "0.85"}
EXAMPLES = {name: each | {"damping": _DAMPING.get(name, "")} for name, each in _EXAMPLES.items()}

# Links and lectures from before PageRank was a setting give that example as its Google matrix.
PAGERANK_WRITTEN_OUT = (
    "0.05,0.05,0.85,0.05;0.45,0.05,0.05,0.05;0.45,0.85,0.05,0.85;0.05,0.05,0.05,0.05"
)
