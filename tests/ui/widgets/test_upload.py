"""A file that is being read when a click stops the run."""

import pytest
from streamlit.runtime.scriptrunner import StopException

from linalg_ui.shell.state import PageState
from linalg_ui.widgets.upload import _WAITING, Arrival, read_upload


@pytest.fixture
def state():
    state = PageState("image", ())
    state.scratch[_WAITING] = Arrival("first", b"")
    return state


def files_read_by_two_more_runs(state):
    names = []
    for _ in range(2):
        read_upload(state, lambda name, _data: names.append(name))
    return names


@pytest.mark.parametrize(("ending", "read"), [(StopException, ["first"]), (MemoryError, [])])
def test_an_interrupted_file_is_read_again_and_a_failed_one_is_not(state, ending, read):
    def accept(_name, _data):
        raise ending

    with pytest.raises(ending):
        read_upload(state, accept)
    assert files_read_by_two_more_runs(state) == read


def test_a_file_that_arrives_meanwhile_is_read_next(state):
    read_upload(state, lambda *_: state.scratch.__setitem__(_WAITING, Arrival("second", b"")))
    assert files_read_by_two_more_runs(state) == ["second"]
