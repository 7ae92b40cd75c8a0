import pytest

from linalg_ui.shell import budget

# What a server holds once it has shown every page.
_WARM_SERVER = 300 * budget.MEGABYTE


@pytest.fixture(autouse=True)
def memory_of_a_server(monkeypatch):
    """Pages run inside the test's process, but what earlier tests left there is not theirs."""
    measure = budget.resident
    of_other_tests = max(measure() - _WARM_SERVER, 0)
    monkeypatch.setattr(budget, "resident", lambda: measure() - of_other_tests)
