"""What uptime checks send, and what a wrongly set up nginx makes the gateway say."""

import json

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.support.stack import Stack, free_port

UPGRADING = """
    proxy_http_version 1.1;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection upgrade;
"""


@pytest.mark.parametrize("path", ["/healthz", "/readyz", "/", "/api/places", "/api/rooms/22222"])
def test_head_is_get_without_the_body(stack, path):
    with httpx.Client(base_url=stack.url) as client:  # one connection: a stray body would break it
        head, get = client.head(path), client.get(path)
    for response in (head, get):
        del response.headers["date"]
    assert (head.status_code, head.headers) == (get.status_code, get.headers)
    assert get.status_code == (404 if "rooms" in path else 200)


@pytest.fixture(scope="module")
def behind_nginx(tmp_path_factory):
    """A gateway alone, and the port of an nginx with one mistake under each path."""
    with Stack(tmp_path_factory.mktemp("proxy")).start(["gateway"]) as stack:
        gateway, port = stack.one("gateway").wait_listening(), free_port()
        site = f"""
            server {{
                listen 127.0.0.1:{port};
                location /no-port/ {{
                    proxy_pass {gateway.url}/; {UPGRADING} proxy_set_header Host $host;
                }}
                location /no-upgrade/ {{ proxy_pass {gateway.url}/; }}
                location /untrusted/ {{
                    proxy_pass {gateway.url}/; proxy_set_header X-Forwarded-For 192.0.2.1;
                }}
            }}
        """
        stack.start_nginx(port, site)
        yield gateway, port


def warnings_with(gateway, words):
    lines = map(json.loads, gateway.log.read_text().splitlines())
    return [line for line in lines if line["level"] == "warning" and words in line["message"]]


def test_head_of_readyz_fails_while_services_are_missing(behind_nginx):
    assert httpx.head(f"{behind_nginx[0].url}/readyz", timeout=20).status_code == 503


async def test_a_host_header_without_its_port_is_logged_with_both_values(behind_nginx):
    gateway, port = behind_nginx
    origin = f"http://127.0.0.1:{port}"
    refused = await connect(f"ws://127.0.0.1:{port}/no-port/ws/22222", origin=origin, proxy=None)
    await refused.wait_closed()
    assert refused.close_code == 4400
    [warning] = warnings_with(gateway, "SIXTRIES_ALLOWED_ORIGINS")
    assert (warning["origin"], warning["host"]) == (origin, "127.0.0.1")


async def test_a_proxy_that_drops_the_upgrade_is_logged(behind_nginx):
    gateway, port = behind_nginx
    with pytest.raises(InvalidStatus):
        await connect(f"ws://127.0.0.1:{port}/no-upgrade/ws/22222", proxy=None)
    assert len(warnings_with(gateway, "Upgrade and Connection")) == 1


def test_a_proxy_that_is_not_trusted_is_logged_once(behind_nginx):
    gateway, port = behind_nginx
    for _ in range(2):
        httpx.get(f"http://127.0.0.1:{port}/untrusted/healthz")
    [warning] = warnings_with(gateway, "SIXTRIES_TRUSTED_PROXIES")
    assert warning["proxy"] == "127.0.0.1"
