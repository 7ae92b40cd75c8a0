"""Every feature, on fresh inputs. Run with `python -m benchmarks.features [word in a name]`.

A page's first opening and its rerun are multiples of the time that the ordinary small page takes
to open. The core is a multiple of the nearest call of NumPy, which gives no exact answer.
"""

import asyncio
import random
import sys
import time
from contextlib import suppress
from statistics import median
from string import ascii_lowercase

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.visitor import Visitor
from linalg_core import (
    InputError,
    complete_ratings,
    eigen,
    four_subspaces,
    inverse_power_method,
    least_squares,
    parse_matrix,
    pca,
    power_method,
    qr,
    svd,
)
from linalg_core.applications.lsa import topic_model
from linalg_core.eigen.character import character
from linalg_core.limits import STEPS_SIDE
from linalg_core.practice import MIXED, practice_problem
from linalg_core.steps.eigen import eigen_steps
from linalg_core.steps.svd import svd_steps
from linalg_ui.topics.practice.sheets import sheet
from tests.harness import Server, baseline_server

TRIALS = 3
OPEN_FOLDS = {"steps": "1", "code": "1"}
chance = random.Random(0)


def cell_makers(r):
    def whole(digits):
        return r.randint(-(10**digits), 10**digits)

    return {
        "small whole numbers": lambda i, j: whole(1),
        "fractions": lambda i, j: f"{whole(2)}/{r.randint(1, 30)}",
        "20 digits": lambda i, j: whole(20),
        "75 digits": lambda i, j: whole(75),
        "long fractions": lambda i, j: f"{whole(38)}/{abs(whole(38)) + 1}",
        "mixed scales": lambda i, j: f"{whole(1)}e{r.randint(-35, 35)}",
        "extreme scales": lambda i, j: f"{whole(1)}e{r.randint(-140, 140)}",
        "tight clusters": lambda i, j: f"{(i == j) * (i % 2)}+{whole(1)}e-40",
        "two roots": lambda i, j: f"{whole(1)}√2+{whole(1)}√3",
        "two roots, long": lambda i, j: f"{whole(12)}√2+{whole(12)}√3",
        "four roots": lambda i, j: "+".join(f"{whole(1)}√{p}" for p in r.sample([2, 3, 5, 7], 2)),
        "four roots, triangular": lambda i, j: (
            f"{whole(1)}√{r.choice([2, 3, 5, 7])}" if i <= j else 0
        ),
        "many roots": lambda i, j: f"1/(√{r.randint(2, 10**9)}+√{r.randint(2, 10**9)})",
    }


CELLS = cell_makers(chance) | {
    "decimals": lambda i, j: f"{chance.uniform(-9, 9):.9f}",
    "weights": lambda i, j: chance.randint(1, 9),
    "ratings": lambda i, j: chance.choice("12345" if i == j else "12345??"),
}


def typed(rows, kind="small whole numbers", columns=None):
    cell = CELLS[kind]
    return ";".join(",".join(str(cell(i, j)) for j in range(columns or rows)) for i in range(rows))


def symmetric(size, kind="small whole numbers"):
    cells = [row.split(",") for row in typed(size, kind).split(";")]
    return ";".join(",".join(cells[min(i, j)][max(i, j)] for j in range(size)) for i in range(size))


def chain(size):
    weights = parse_matrix(typed(size, "weights")).floats.astype(int)
    totals = weights.sum(axis=0)
    return ";".join(",".join(map("{}/{}".format, row, totals)) for row in weights)


def documents():
    words = ["".join(chance.choices(ascii_lowercase, k=6)) for _ in range(200)]
    return [" ".join(chance.choices(words, k=13)) for _ in range(30)]


def cloud(count):
    return ";".join(f"{chance.gauss(0, 3):.2f},{chance.gauss(0, 1):.2f}" for _ in range(count))


def _views_of_a_matrix(size, kind):
    ones = ",".join("1" * size)
    return {
        "eigen": {"view": "diagonalise", "A": typed(size, kind)},
        "power_method": {"view": "shift", "A": typed(size, kind), "x0": ones, "shift": "0.37"},
        "symmetric": {"view": "circle", "A": symmetric(size, kind), "g": ones},
        "svd": {"view": "subspaces", "A": typed(size, kind)},
        "least_squares": {"view": "qr", "A": typed(size, kind, min(size, 49)), "b": ones},
    }


def links():
    """By name, a page and parameters that no earlier call gave it."""
    found = {"home": ("", {}), "lsa example": ("applications", {})}
    for size, kind in (
        (2, "small whole numbers"),
        (3, "two roots"),
        (4, "fractions"),
        (8, "decimals"),
        (50, "decimals"),
    ):
        folds = {} if size == 2 else OPEN_FOLDS
        name, ones = f"{size}×{size} {kind.split()[-1]}", ",".join("1" * size)
        found[f"eigen {name}"] = "eigen", {"A": typed(size, kind), **folds}
        found[f"svd {name}"] = "svd", {"A": typed(size, kind), **folds}
        found[f"symmetric {name}"] = "symmetric", {"A": symmetric(size, kind), "g": ones, **folds}
        found[f"power {name}"] = "power_method", {"A": typed(size, kind), "x0": ones, **folds}
        for page, own in _views_of_a_matrix(size, kind).items():
            found[f"{own['view']} {name}"] = page, own | folds
    for size in (2, 8, 50):
        name, start = f"{size}×{size}", {"x0": ",".join("1" * size)}
        found[f"A^1000 {name}"] = "eigen", {"A": chain(size), "power": "1000", **OPEN_FOLDS}
        found[f"equation {name}"] = "eigen", {"A": symmetric(size), "view": "equation"}
        found[f"chain {name}"] = "power_method", {"A": chain(size), "view": "chain", **start}
        found[f"growth {name}"] = "power_method", {"A": typed(size), "view": "growth", **start}
    texts = documents()
    return found | {
        "hunt": ("eigen", {"A": typed(2), "view": "hunt"}),
        "discs 50×50": ("eigen", {"A": typed(50), "discs": "1"}),
        "parts": ("power_method", {"A": symmetric(2), "view": "parts"}),
        "surface": ("symmetric", {"A": symmetric(2), "view": "surface"}),
        "ratings example": ("ratings", {}),
        "ratings 6×5": ("ratings", {"R": typed(6, "ratings", 5)}),
        "ratings 50×50": ("ratings", {"R": typed(50, "ratings"), "k": "10", **OPEN_FOLDS}),
        "lsa 30 documents": ("applications", {"docs": "\n".join(texts), "q": texts[0][:6]}),
        "lora": ("applications", {"tab": "lora", "r": str(chance.randint(1, 32))}),
        "pca 1,000 points": ("pca", {"points": cloud(1000), **OPEN_FOLDS}),
        "fit 1,000 points": ("least_squares", {"points": cloud(1000), **OPEN_FOLDS}),
        "practice": ("practice", {"seed": str(chance.random()), "level": "3", "n": "1"}),
        "practice summary": ("practice", {"seed": str(chance.random()), "summary": "1"}),
    }


async def open_and_rerun(server, page, parameters):
    """The rerun changes nothing, which is the least that any gesture costs."""
    async with Visitor(server.port) as visitor:
        times = [await visitor.open(page, parameters), await visitor.open(page, visitor.address)]
        assert not visitor.errors, (page, visitor.errors)
        return times


def time_pages(word):
    trials = [links() for _ in range(TRIALS)]
    print(f"{'page / ordinary page':28}{'open':>7}{'rerun':>7}")
    with baseline_server("ordinary_page") as ordinary, Server() as server:
        runs = [asyncio.run(open_and_rerun(ordinary, "", {"A": typed(2)})) for _ in range(9)]
        baseline = median(first for first, _ in runs)
        for name in sorted(name for name in trials[0] if word in name):
            runs = [asyncio.run(open_and_rerun(server, *trial[name])) for trial in trials]
            first, again = np.median(runs, axis=0) / baseline
            print(f"{name:28}{first:7.1f}{again:7.1f}", flush=True)
    print(f"The ordinary page opens in {1000 * baseline:.0f} ms.")


def seconds(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def solve_eigen(matrix):
    character(eigen(matrix))
    return matrix.shape[0] <= STEPS_SIDE and eigen_steps(matrix)


def solve_svd(matrix):
    return svd(matrix), matrix.shape[0] <= STEPS_SIDE and svd_steps(matrix)


def solve_power(matrix):
    return power_method(matrix, range(1, matrix.shape[0] + 1))


def solve_shift(matrix):
    with suppress(InputError):  # the shift may be an eigenvalue
        inverse_power_method(matrix, range(1, matrix.shape[0] + 1), 0.37)


def core_cases(kind):
    """A name, our function and its input, NumPy's function and its input."""
    for size in (2, 3, 4, 6, 8, 50):
        matrix = parse_matrix(typed(size, kind))
        yield f"eigen {size}×{size}", solve_eigen, matrix, np.linalg.eig, matrix.floats
        yield f"svd {size}×{size}", solve_svd, matrix, np.linalg.svd, matrix.floats
        yield f"qr {size}×{size}", qr, matrix, np.linalg.qr, matrix.floats
        yield f"subspaces {size}×{size}", four_subspaces, matrix, np.linalg.svd, matrix.floats
        yield f"shift {size}×{size}", solve_shift, matrix, np.linalg.eig, matrix.floats
        yield f"power {size}×{size}", solve_power, matrix, np.linalg.eig, matrix.floats


def data_cases():
    def thin_svd(values):
        return np.linalg.svd(values, full_matrices=False)

    def fit(points):
        return least_squares(np.vander(points[:, 0], 4), points[:, 1])

    def worksheet(seed):
        problems = [(n, practice_problem(seed, MIXED, 3, n)) for n in range(1, 11)]
        return sheet(problems, seed, key=True)

    numbers = np.random.default_rng(0)
    points = numbers.normal(size=(1000, 2)).round(2)
    full = numbers.integers(1, 6, (1000, 200)).astype(float)
    ratings, texts = np.where(numbers.random(full.shape) < 0.7, np.nan, full), documents()
    yield "pca 1,000 points", pca, points, thin_svd, points
    yield "fit 1,000 points", fit, points, lambda p: np.polyfit(*p.T, 3), points
    yield "ratings 1,000×200", lambda r: complete_ratings(r, 20), ratings, thin_svd, full
    yield "worksheet", worksheet, "fresh", np.linalg.eig, numbers.normal(size=(10, 3, 3))
    yield "lsa 30 documents", topic_model, texts, thin_svd, topic_model(texts).counts


def time_core(word):
    threadpool_limits(1)  # as the server does
    eigen([[2, 1, 0], [1, 3, 1], [0, 1, 5]])  # imports SymPy
    groups = {kind: core_cases(kind) for kind in cell_makers(chance)}
    groups |= {case[0]: [case] for case in data_cases()}
    print(f"\n{'core, the slowest case':28}{'ms':>7}{'/ NumPy':>9}")
    for group in (group for group in groups if word in group):
        ours, plain, name = max(
            (seconds(solve, given), min(seconds(numpy, floats) for _ in range(TRIALS)), name)
            for name, solve, given, numpy, floats in groups[group]
        )
        which = "" if name == group else name
        print(f"{group:28}{1000 * ours:7.0f}{ours / plain:9.0f}  {which}", flush=True)


if __name__ == "__main__":
    only = "".join(sys.argv[1:])
    time_pages(only)
    time_core(only)
