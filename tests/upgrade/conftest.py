import pytest

from tests.upgrade import release


def pytest_collection_finish(session):
    """Here the install counts against no test's time limit."""
    if any(item.get_closest_marker("upgrade") for item in session.items):
        try:
            release.install()
        except release.NotInstalled as reason:
            pytest.exit(str(reason), returncode=1)
