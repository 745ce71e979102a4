"""A page in Chromium, and two gateways behind one address."""

import json
import signal

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser  # noqa: F401
from tests.support import browser_rooms as rooms
from tests.support.browser import Visitors
from tests.support.metrics import value
from tests.support.stack import BEHIND_GATEWAY, Stack, free_port, wait_until

pytestmark = pytest.mark.faults

# In turn and with no health check, so the frozen gateway is still given new connections.
BALANCER = """upstream gateways {{ server 127.0.0.1:{}; server 127.0.0.1:{}; }}
server {{
    listen 127.0.0.1:{};
    location / {{
        proxy_pass http://gateways;
        proxy_http_version 1.1;
        proxy_set_header Host $http_host;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection upgrade;
        proxy_read_timeout 1h;
    }}
}}"""


@pytest.fixture
def site(tmp_path):
    with Stack(tmp_path).start(BEHIND_GATEWAY) as stack:
        gateways, port = [stack.add_probed("gateway") for _ in range(2)], free_port()
        stack.start_nginx(port, BALANCER.format(*(gateway.port for gateway in gateways), port))
        stack.wait_ready()
        yield stack


def only_holder(gateways):
    """The gateway with the only open socket, if there is just one."""
    counts = [value(gateway.probe_url, "sixtries_sockets") for gateway in gateways]
    return sum(counts) == 1 and gateways[counts.index(1)]


def test_a_guess_is_answered_once_while_the_pages_gateway_is_frozen(site, browser):  # noqa: F811
    frames = []

    def listen(socket):
        for event in ("framesent", "framereceived"):
            socket.on(event, lambda text: frames.append(json.loads(text)))

    def of_type(kind):
        return [frame for frame in frames if isinstance(frame, dict) and frame["type"] == kind]

    with Visitors(browser, site.one("nginx").url) as visitors:
        page = visitors.visit(None)
        page.on("websocket", listen)
        page.goto("/")
        rooms.host_from_home(page, "Ada")
        rooms.use_list(page, "crane")
        expect(page.get_by_role("dialog")).to_be_hidden()
        rooms.button(page, "Start game").click()
        rooms.on_puzzle(page, 1)

        frozen = wait_until(lambda: only_holder(site.all("gateway")), "the page's socket")
        frozen.signal(signal.SIGSTOP)
        rooms.type_words(page, "trace")
        expect(rooms.judged_rows(page)).to_have_text(["trace"])
        expect(rooms.sent_rows(page)).to_have_count(0)
        [guess] = {frame["id"] for frame in of_type("guess")}

        # It wakes with the guess unread on the old socket, and must not play that again.
        frozen.signal(signal.SIGCONT)
        wait_until(lambda: only_holder(site.all("gateway")), "the old socket to close")
        rooms.type_words(page, "crane")
        expect(page.get_by_text("Solved in 2 tries")).to_be_visible()
        replies = [frame for frame in (*of_type("ok"), *of_type("error")) if frame["id"] == guess]
        assert {reply["type"] for reply in replies} == {"ok"}
