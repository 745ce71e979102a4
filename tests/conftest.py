import pytest
from hypothesis import HealthCheck, settings

from tests.support.browser_rooms import Bots
from tests.support.stack import Stack

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def stack(tmp_path_factory):
    """One whole system, for tests that neither reconfigure nor break it."""
    with Stack(tmp_path_factory.mktemp("stack")).start() as running:
        yield running


@pytest.fixture
async def bus(stack):
    connected = await stack.bus()
    yield connected
    await connected.close()


@pytest.fixture
def bots(stack):
    """`bots(**settings)` is a room with a scripted host."""
    rooms = []

    def create(**settings):
        rooms.append(Bots(stack.url, **settings))
        return rooms[-1]

    yield create
    for room in rooms:
        room.close()


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    """A bus and a store with no service on them."""
    with Stack(tmp_path_factory.mktemp("servers")).start(services=()) as running:
        yield running


@pytest.fixture
def empty_stack(tmp_path):
    """One of the test's own, with nothing started yet."""
    with Stack(tmp_path) as stack:
        yield stack


def pytest_itemcollected(item):
    if marker := {"upgrade": "upgrade", "engines": "browsers"}.get(item.path.parent.name):
        item.add_marker(marker)
