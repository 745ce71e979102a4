import socket
import sys

import pytest

from sixtries_runtime.ports import free_port


@pytest.mark.skipif(sys.platform != "linux", reason="other systems hand out ports in turn")
def test_a_chosen_port_is_handed_to_nobody_else_and_can_be_listened_on():
    """Linux draws from about 7,000, so some twenty of these would come twice."""
    ports = [free_port("127.0.0.1") for _ in range(500)]
    assert len(set(ports)) == len(ports)
    assert free_port("127.0.0.1", ports[0]) == ports[0]
    socket.create_server(("127.0.0.1", ports[0])).close()
