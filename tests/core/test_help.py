"""What `help` shows a student."""

import dataclasses
import doctest
import inspect
import pkgutil
import re
from enum import Enum
from functools import cached_property
from importlib import import_module

import pytest

import linalg_core

MODULES = ["linalg_core"] + [
    module.name for module in pkgutil.walk_packages(linalg_core.__path__, "linalg_core.")
]
PUBLIC = {name: getattr(linalg_core, name) for name in linalg_core.__all__}
FUNCTIONS = [name for name, thing in PUBLIC.items() if inspect.isfunction(thing)]
TYPES = [name for name, thing in PUBLIC.items() if inspect.isclass(thing)]
# The sign of a zero and the last digits of a float differ between machines.
UNSTEADY = re.compile(r"-0\.0*(?!\d)|\.\d{10}")


def sections(thing):
    """The text under each numpydoc heading."""
    _, *parts = re.split(r"^(\w+)\n-{3,}\n", inspect.getdoc(thing) or "", flags=re.MULTILINE)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def names_in(section):
    entries = re.findall(r"^(\w[\w, ]*?)(?: : .*)?\n {4}\S", section, re.MULTILINE)
    return [name for entry in entries for name in entry.split(", ")]


def fields_of(kind):
    if issubclass(kind, Enum):
        return list(kind.__members__)
    if issubclass(kind, Exception):
        return list(vars(kind("empty")))
    return [field.name for field in dataclasses.fields(kind)]


def test_every_example_in_the_package_runs_and_prints_steady_text():
    runner, report = doctest.DocTestRunner(verbose=False), []
    for module in MODULES:
        for test in doctest.DocTestFinder().find(import_module(module)):
            report += [f"{test.name}: {e.want}" for e in test.examples if UNSTEADY.search(e.want)]
            runner.run(test, out=report.append)
    assert not report, "\n".join(report)
    assert runner.tries > len(PUBLIC)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_says_what_it_takes_and_returns_with_an_example(name):
    found = sections(PUBLIC[name])
    assert {"Parameters", "Returns", "Examples"} <= set(found)
    assert names_in(found["Parameters"]) == list(inspect.signature(PUBLIC[name]).parameters)
    assert found["Returns"].strip()
    assert f"{name}(" in found["Examples"]


@pytest.mark.parametrize("name", TYPES)
def test_a_type_describes_each_of_its_parts_with_an_example(name):
    kind, found = PUBLIC[name], sections(PUBLIC[name])
    assert names_in(found["Attributes"]) == fields_of(kind)
    assert ">>>" in found["Examples"]
    members = {
        key: member
        for key, member in vars(kind).items()
        if inspect.isfunction(member) or isinstance(member, property | cached_property)
    }
    assert [key for key, member in members.items() if key[0] != "_" and not member.__doc__] == []


def test_the_package_points_to_every_function():
    assert [name for name in FUNCTIONS if f"`{name}`" not in linalg_core.__doc__] == []
