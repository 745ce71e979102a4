import pytest

from sixtries_cli.addresses import best_for_guests, http_address
from sixtries_cli.failure import Failure


def test_guests_get_the_address_of_the_real_network():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("utun3", "10.8.0.2"),
        ("eth0", "169.254.3.4"),
        ("wlan0", "192.168.1.23"),
    ]
    assert best_for_guests(interfaces) == "192.168.1.23"


def test_a_machine_on_no_network_is_told_so():
    with pytest.raises(Failure, match="on no network"):
        best_for_guests([("lo", "127.0.0.1")])


@pytest.mark.parametrize(
    ("host", "address"),
    [("0.0.0.0", "http://127.0.0.1:80"), ("::", "http://[::1]:80"), ("box", "http://box:80")],
)
def test_the_printed_address_is_one_that_a_browser_opens(host, address):
    assert http_address(host, 80) == address
