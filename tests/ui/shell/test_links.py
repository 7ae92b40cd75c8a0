import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linalg_ui.figures.palette import Colour
from linalg_ui.shell import sitemap
from linalg_ui.shell.links import (
    address_of,
    link_to,
    matrix_field,
    names_field,
    parameters_of,
    split_link,
    whole_field,
)
from linalg_ui.shell.state import PageState
from tests.harness import ROOT

A, K = matrix_field("A", "1,0;0,1", square=True), whole_field("k", 1, 1, 9)


def test_a_link_sets_what_it_names_and_resets_the_rest():
    state = PageState("page", [A, K])
    state[K] = 5
    state.open({"A": "2, 1; 1, 2"})
    assert link_to("page", state.parameters()) == "page?A=2,1;1,2"


def test_each_fault_of_a_link_is_named_and_the_rest_is_used():
    state = PageState("page", [A, K])
    state.open({"A": "1,2,3", "k": "4", "colour": "red"})
    faults = {name: error.code for name, error in state.problems.items()}
    assert faults == {"A": "not_square", "colour": "unknown_parameter"}
    assert state[K] == 4


@pytest.mark.parametrize(
    ("typed", "cells"),
    [
        ("1+sqrt(4),1e+2;0,1", "1+sqrt(4),1e+2;0,1"),
        ("1+sqrt(2);1+sqrt(3)", "1+sqrt(2);1+sqrt(3)"),
        ("1%2Bsqrt(2);1e+3", "1+sqrt(2);1e+3"),
        ("1%20sqrt(2);sqrt(3)%201", "1,sqrt(2);sqrt(3),1"),
        ("1+2;3+-4", "1,2;3,-4"),
        ("[1+sqrt(2);+3+4]", "1,sqrt(2);3,4"),
        ("[[1,+2],+[3,+4]]", "1,2;3,4"),
    ],
)
def test_a_plus_sign_in_an_address_adds_unless_it_stands_for_a_space(typed, cells):
    field = matrix_field("A", "1")
    parameters = parameters_of(f"A={typed}&q=a+b&utm_source=mail", [field])
    assert (field.read(parameters.pop("A")).text, parameters) == (cells, {"q": "a b"})


@pytest.mark.parametrize("side", [2, 50])
def test_no_address_sends_a_server_more_than_it_takes(side):
    parameters = {"A": ";".join([",".join(["-0.123456789"] * side)] * side), "lang": "ko"}
    address = address_of("svd", parameters)
    page, query = split_link(address)
    assert len(address.partition("#")[0]) < 8000
    assert (page, parameters_of(query)) == ("svd", parameters)


@given(st.lists(st.text(st.characters(categories=["L", "P", "S"]), min_size=1), max_size=4))
def test_names_survive_a_link(names):
    field = names_field("names")
    assert field.read(field.write(tuple(names))) == tuple(names)


@pytest.mark.parametrize("stem", sitemap.ICONS)
def test_defaults_are_written_as_they_are_read(stem):
    fields = sitemap.module_of(stem).FIELDS
    assert [field.write(field.read(field.default)) for field in fields] == [
        field.default for field in fields
    ]


@pytest.mark.parametrize("mode", ["light", "dark"])
def test_an_object_has_one_colour_in_text_and_in_charts(mode):
    theme = tomllib.loads((ROOT / ".streamlit/config.toml").read_text(encoding="utf-8"))["theme"][
        mode
    ]
    assert [theme[f"{c.name.lower()}TextColor"] for c in Colour] == theme["chartCategoricalColors"][
        :6
    ]
