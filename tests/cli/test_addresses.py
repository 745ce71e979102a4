import pytest
import segno

from sixtries_cli.addresses import best_for_guests, http_address
from sixtries_cli.commands import serve
from sixtries_cli.failure import Failure
from sixtries_runtime.settings import Settings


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


def test_lan_puts_the_guests_address_in_links_and_in_a_qr_code(monkeypatch, capsys):
    monkeypatch.setattr(serve, "lan_host", lambda: "192.168.1.23")
    monkeypatch.setattr(serve, "free_port", lambda host, port: port)
    settings = serve.for_one_machine(Settings(lan=True))
    assert (settings.host, settings.public_url) == ("0.0.0.0", "http://192.168.1.23:8000")

    segno.make_qr("http://192.168.1.23:8000").terminal(compact=True, border=2)
    code = capsys.readouterr().out
    serve.print_addresses(settings)
    assert f"Guests open http://192.168.1.23:8000\n{code}" in capsys.readouterr().out
