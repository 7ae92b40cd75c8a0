import re
import subprocess
import sys

import pytest

import linalg_core
from tests.harness import ROOT

HEAVY = {"pandas", "pyarrow", "PIL", "scipy", "sklearn"}
A = [[2, 1], [1, 2]]
RESULTS = {
    "Matrix": lambda: linalg_core.parse_matrix("2,1;1,2"),
    "Eigen": lambda: linalg_core.eigen(A),
    "Eigenspace": lambda: linalg_core.eigen(A).spaces[0],
    "PowerRun": lambda: linalg_core.power_method(A, [1, 0]),
    "Outcome": lambda: linalg_core.power_method(A, [1, 0]).outcome,
    "SVD": lambda: linalg_core.svd(A),
    "PCA": lambda: linalg_core.pca(A),
    "LeastSquares": lambda: linalg_core.least_squares(A, [1, 0]),
    "Verdict": lambda: linalg_core.check_least_squares(A, [3, 3], [1, 1]),
    "QR": lambda: linalg_core.qr(A),
    "Subspaces": lambda: linalg_core.four_subspaces(A),
    "InputError": lambda: linalg_core.InputError("empty"),
}


def heavy_packages_after(code):
    """In a new interpreter, since this one has loaded them all."""
    script = f"import sys\n{code}\nprint(*sys.modules)"
    return HEAVY & set(
        subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    )


def documented():
    """Each name in the tables of functions and results, with the rest of its row."""
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8").partition("## Checking")[0]
    return dict(re.findall(r"^\| `(\w+)(.*)", page, re.MULTILINE))


def test_eigenvalues_need_no_heavy_package():
    code = """
import linalg_core
assert linalg_core.eigen([[2, 1], [1, 2]]).exact
assert linalg_core.eigen([[0, 1, 0], [0, 0, 1], [1, 1, 0]]).exact  # a cubic with no closed roots
assert not linalg_core.eigen(linalg_core.parse_matrix("pi,1;1,1e40")).exact
"""
    assert heavy_packages_after(code) == set()


def test_a_reader_loads_only_what_it_needs():
    assert heavy_packages_after("from linalg_core import read_image") == {"PIL"}


def test_the_exported_names_are_the_documented_ones():
    assert set(linalg_core.__all__) == set(documented())


@pytest.mark.parametrize("name", linalg_core.__all__)
def test_each_name_can_be_listed_and_fetched(name):
    assert name in dir(linalg_core)
    assert getattr(linalg_core, name).__name__ == name


def test_a_misspelt_name_is_refused():
    with pytest.raises(AttributeError, match="read_tabel"):
        _ = linalg_core.read_tabel


@pytest.mark.parametrize("name", RESULTS)
def test_a_result_has_its_exported_type_and_documented_parts(name):
    result = RESULTS[name]()
    assert type(result) is getattr(linalg_core, name)
    parts = re.findall(r"`\.(\w+)", documented()[name])
    assert [part for part in parts if not hasattr(result, part)] == []
