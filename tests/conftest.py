import os

from hypothesis import HealthCheck, settings

# Each core has its own worker, and NumPy's threads would only fight over them.
os.environ.setdefault("OMP_NUM_THREADS", "1")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--release", action="store_true", help="also run the slow release checks")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--release"):
        slow = [item for item in items if item.get_closest_marker("release")]
        items[:] = [item for item in items if not item.get_closest_marker("release")]
        config.hook.pytest_deselected(items=slow)
