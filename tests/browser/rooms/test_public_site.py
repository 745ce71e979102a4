"""An operator's site: its name and links, its passphrase, and play inside another site's frame."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.support.browser import Visitors, check_accessible, overflow
from tests.support.browser_rooms import button, on_puzzle, told, use_list
from tests.support.public_site import NAME, PASSPHRASE, public_gateway

# As Chrome has it in a frame when third-party cookies are blocked.
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); }})"""
SANDBOX = """sandbox="allow-scripts allow-same-origin allow-forms allow-downloads allow-popups
    allow-popups-to-escape-sandbox" """


@pytest.fixture(scope="module")
def platform(tmp_path_factory):
    """Another site, and the folder that it serves."""
    folder = tmp_path_factory.mktemp("platform")
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://localhost:{server.server_port}", folder
        server.shutdown()


@pytest.fixture(scope="module")
def site(stack, platform):
    origin, folder = platform
    settings = {"frame_ancestors": origin, "room_lifetime_seconds": "7200"}
    with public_gateway(stack, folder, **settings) as gateway:
        yield gateway


@pytest.fixture
def visitors(browser, site):
    with Visitors(browser, site.url) as people:
        yield people


def give_passphrase(page, typed):
    page.get_by_label("Passphrase", exact=True).fill(typed)
    button(page, "Continue").click()


def test_a_host_gives_the_passphrase_once_and_a_guest_reads_what_is_stored(visitors):
    host = visitors.visit()
    expect(host.get_by_role("heading", level=1)).to_have_text(NAME)
    expect(host).to_have_title(NAME)
    host.wait_for_function("() => document.querySelector('header img').naturalWidth > 0")
    button(host, "Host a room").click()
    button(host, "Create room").click()
    give_passphrase(host, "open sesame")
    expect(host.get_by_role("alert")).to_contain_text("That is not the passphrase")
    check_accessible(host)
    give_passphrase(host, PASSPHRASE)
    expect(button(host, "Start game")).to_be_visible()
    host.goto("/")
    button(host, "Host a room").click()
    button(host, "Create room").click()
    expect(button(host, "Start game")).to_be_visible()

    guest = visitors.visit(host.url, locale="es")
    guest.get_by_role("textbox").fill("G1lipollas")
    guest.keyboard.press("Enter")
    expect(guest.get_by_role("alert")).to_have_text("Ese nombre no está permitido. Elige otro.")
    legal = guest.get_by_role("link", name="<i>Legal</i>")
    expect(legal).to_have_attribute("href", "/legal?a=1&b=2")
    guest.get_by_role("link", name="Privacidad").click()
    expect(guest.get_by_role("main")).to_contain_text("se borra 2 horas después de su último uso")
    expect(guest.get_by_role("main")).to_contain_text("la contraseña de este sitio")
    check_accessible(guest)
    assert overflow(guest)[0] == 0


@pytest.mark.browsers
def test_playing_alone_needs_no_passphrase_and_invites_nobody(visitors):
    page = visitors.visit()
    button(page, "Play solo").click()
    on_puzzle(page, 1)
    button(page, "Room menu").click()
    expect(button(page, "End game")).to_be_visible()
    expect(button(page, "Copy")).to_have_count(0)
    for path in ("/word", "/worldle"):
        page.goto(path)
        button(page, "Close").click()
        expect(page.get_by_role("link", name="Contact")).to_be_visible()
        check_accessible(page)


@pytest.mark.parametrize(
    ("script", "sandbox"),
    [
        pytest.param(None, SANDBOX, id="in a sandbox", marks=pytest.mark.browsers),
        pytest.param(NO_STORAGE, "", id="with storage blocked"),
    ],
)
def test_a_game_is_hosted_and_played_in_a_frame(visitors, site, platform, script, sandbox):
    origin, folder = platform
    (folder / "course.html").write_text(
        f'<iframe src="{site.url}" width="340" height="620" {sandbox}></iframe>'
    )
    page = visitors.visit(None, script=script)
    page.goto(f"{origin}/course.html")
    frame = page.frames[1]
    button(frame, "Host a room").click()
    button(frame, "Create room").click()
    give_passphrase(frame, PASSPHRASE)
    # The frame may use neither the share sheet nor the clipboard.
    button(frame, "Share link").click()
    told(frame, "Copied")
    with page.expect_popup() as opened:
        frame.get_by_role("link", name=re.compile("new (tab|window)", re.I)).click()
    expect(opened.value.get_by_role("img", name=re.compile("^Room"))).to_be_visible()
    opened.value.close()
    use_list(frame, "trace")
    button(frame, "Start game").click()
    on_puzzle(frame, 1)
    with frame.expect_navigation():
        frame.evaluate("location.reload()")
    on_puzzle(frame, 1)
    page.keyboard.type("trace\n")
    expect(button(frame, "Download CSV")).to_be_visible()
    with page.expect_download() as download:
        button(frame, "Download CSV").click()
    assert "Host" in download.value.path().read_text("utf-8-sig")

    frame.goto(f"{site.url}/worldle")
    button(frame, "Close").click()
    button(frame, "Fullscreen").click()
    expect(frame.locator(".worldle.fullscreen")).to_be_visible()
    visitors.faults.remove(f"request to {origin}/course.html")
