import pytest

from tests.chaos.expiry import expire_rooms, leaks

pytestmark = pytest.mark.faults


async def test_expired_rooms_leave_nothing_behind(tmp_path):
    megabytes = await expire_rooms(tmp_path, waves=[250, 500])
    assert leaks(megabytes) == {}
