"""What simulated students open and do. No two inputs are alike, so no cache can flatter."""

from linalg_ui.shell.sitemap import ICONS

PAGES = [stem for stem in ICONS if stem not in ("home", "join")]


def _rows(random, rows, columns, low=-9):
    return ";".join(
        ",".join(str(random.randint(low, 9)) for _ in range(columns)) for _ in range(rows)
    )


def link_for(page, random):
    a, b, c = (random.randint(-30, 30) for _ in range(3))
    return {
        "symmetric": {"A": f"{a},{b};{b},{c}"},
        "image": {"k": str(random.randint(1, 400))},
        "ratings": {"R": _rows(random, 4, 3, low=1)},
        "applications": {
            "q": random.choice(["car", "bread", "fuel"]),
            "k": str(random.randint(2, 5)),
        },
        "pca": {"points": _rows(random, 12, 2)},
        "least_squares": {"points": _rows(random, 12, 2)},
        "practice": {"seed": str(random.random()), "n": str(random.randint(1, 10))},
        "lectures": {},
        "": {},
    }.get(page, {"A": _rows(random, 2, 2)})


def gesture_for(page, random):
    """What the hand changes, its value, and the parameter and text that the address must gain."""
    x, y = random.randint(1, 10**4) / 1000 + 0.0005, random.randint(1, 9)
    x = round(x, 4)
    if page in ("eigen", "svd", "symmetric"):
        return "column1", [x, y], "A", str(x)
    if page == "power_method":
        return "start", [x, y], "x0", str(x)
    if page in ("pca", "least_squares"):
        return (
            "points",
            [[x, y], *([i, random.randint(-9, 9)] for i in range(11))],
            "points",
            str(x),
        )
    if page == "image":
        return "k", (k := random.randint(21, 400)), "k", str(k)
    return None


async def act(visitor, random, pages=PAGES):
    """Drags if the page has something to drag, and now and then moves on. Returns the seconds."""
    gesture = gesture_for(visitor.page, random)
    if gesture is None or (len(pages) > 1 and random.random() < 0.3):
        page = random.choice(pages)
        return await visitor.open(page, link_for(page, random))
    name, value, parameter, expected = gesture
    seconds = await visitor.drag(name, value)
    if expected not in visitor.address.get(parameter, ""):
        visitor.errors.append(f"lost input on {visitor.page}: {visitor.address}")
    return seconds
