"""The slowest answers within the limits. Run with `python -m benchmarks.hard_matrices`."""

import random
import time

from linalg_core import eigen, parse_matrix, power_method, svd
from linalg_core.eigen.character import character
from linalg_core.limits import STEPS_SIDE
from linalg_core.steps.eigen import eigen_steps
from linalg_core.steps.svd import svd_steps

TRIALS = 4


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


def seconds_by_page(text, size):
    def eigen_page():
        matrix = parse_matrix(text)
        character(eigen(matrix))
        return size <= STEPS_SIDE and eigen_steps(matrix)

    def svd_page():
        matrix = parse_matrix(text)
        return svd(matrix), size <= STEPS_SIDE and svd_steps(matrix)

    def power_page():
        return power_method(parse_matrix(text), range(1, size + 1))

    for page in (eigen_page, svd_page, power_page):
        start = time.perf_counter()
        page()
        yield time.perf_counter() - start, page.__name__.removesuffix("_page")


def main():
    eigen([[2, 1, 0], [1, 3, 1], [0, 1, 5]])  # imports SymPy
    for kind, cell in cell_makers(random.Random(0)).items():
        times = []
        for size in (2, 3, 4, 6, 8, 50):
            for _ in range(TRIALS):
                text = ";".join(",".join(str(cell(i, j)) for j in range(size)) for i in range(size))
                times += [(*timed, size) for timed in seconds_by_page(text, size)]
        seconds, page, size = max(times)
        print(f"{kind:24} slowest {seconds:5.2f} s ({page}, {size}×{size})", flush=True)


if __name__ == "__main__":
    main()
