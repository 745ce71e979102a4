"""The nginx example as it is shipped: TLS, the sub-path /games/, and a game in Chromium."""

import ssl

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser  # noqa: F401
from tests.support import browser_rooms as rooms
from tests.support.browser import Visitors
from tests.support.deploy import start_nginx_example
from tests.support.stack import Stack, free_port


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    address = f"https://127.0.0.1:{port}/games"
    env = {
        "SIXTRIES_ROOT_PATH": "/games",
        "SIXTRIES_PUBLIC_URL": address,
        "SIXTRIES_TRUSTED_PROXIES": "127.0.0.1",
    }
    with Stack(folder, env).start() as stack:
        authority = start_nginx_example(stack, port, stack.url)
        stack.address, stack.trust = address, ssl.create_default_context(cafile=authority)
        yield stack


def test_the_gateway_knows_that_it_is_behind_tls_and_under_a_path(site):
    page = httpx.get(site.address, verify=site.trust, follow_redirects=True)
    assert (page.status_code, page.url) == (200, f"{site.address}/")
    assert "strict-transport-security" in page.headers


def test_two_people_play_through_it_and_across_a_new_gateway(site, browser):  # noqa: F811
    # Chromium takes no service worker from a site whose certificate it was told to overlook.
    options = {"ignore_https_errors": True, "service_workers": "block"}
    with Visitors(browser, f"{site.address}/") as visitors:
        host = visitors.visit("./", **options)
        code = rooms.host_from_home(host, "Ada")
        assert host.url == f"{site.address}/r/{code}"
        guest = rooms.join(visitors.visit(host.url, **options), "Bo")
        rooms.use_list(host, "crane")
        expect(host.get_by_role("dialog")).to_be_hidden()
        rooms.button(host, "Start game").click()
        rooms.on_puzzle(guest, 1)
        rooms.type_words(guest, "trace")
        expect(rooms.judged_rows(guest)).to_have_count(1)
        guest.reload()
        expect(rooms.judged_rows(guest)).to_have_count(1)
        assert site.one("gateway").terminate() == 0  # as in an upgrade, with both pages left open
        site.one("gateway").start()
        for page in (host, guest):
            rooms.on_puzzle(page, 1)
            rooms.type_words(page, "crane")
        assert rooms.ranking(guest) == [(1, "Ada", 6), (2, "Bo", 5)]

        daily = visitors.visit("worldle", **options)
        expect(daily.locator(".silhouette path").first).to_be_attached()

    requests = [
        line.split('"')[1] for line in (site.folder / "access.txt").read_text().splitlines()
    ]
    assert f"GET /games/ws/{code} HTTP/1.1" in requests
    assert all(request.split()[1].startswith("/games") for request in requests)
