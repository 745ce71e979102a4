import pytest
from hypothesis import HealthCheck, settings

from sixtries_runtime.bus import Bus
from sixtries_runtime.nats_connection import connect_nats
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
        assert "Traceback" not in running.logs()


@pytest.fixture
async def bus(stack):
    connected = Bus(await connect_nats(stack.settings, "test"))
    yield connected
    await connected.close()
