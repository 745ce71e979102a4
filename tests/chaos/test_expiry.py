import pytest

from tests.chaos.churn import churn, growers

pytestmark = pytest.mark.faults


async def test_expired_rooms_leave_nothing_behind(tmp_path):
    megabytes = await churn(tmp_path, waves=[250, 500])
    assert growers(megabytes) == {}
