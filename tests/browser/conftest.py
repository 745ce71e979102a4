"""Real Chromium against the built pages."""

import pytest
from playwright.sync_api import expect, sync_playwright

from sixtries_gateway.pages.routes import NOT_BUILT, STATIC
from tests.support.browser import Visitors, chromium

# This list replaces Playwright's own. The first four draw browser parts that nobody sees, and
# cost more than our pages do; the rest reach for the network or get in automation's way.
FEATURES_OFF = """WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup PreloadTopChromeWebUI
    AimEnabled AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
    HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter NetworkTimeServiceQuerying
    OptimizationHints PaintHolding PreconnectToSearch Translate"""
FLAGS = [
    f"--disable-features={','.join(FEATURES_OFF.split())}",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # A name for loopback that is not a secure context, like an address on a LAN.
    "--host-resolver-rules=MAP lan.test 127.0.0.1",
    "--no-proxy-server",
]

expect.set_options(timeout=20_000)


# Playwright's event loop counts as running until it stops, which would break later async tests.
@pytest.fixture(scope="module")
def browser():
    assert (STATIC / "index.html").exists(), NOT_BUILT
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=FLAGS)


@pytest.fixture
def visit(browser, stack):
    """`visit("/path", **context_options)` is the page of a new person on a device of their own."""
    with Visitors(browser, stack.url) as visitors:
        yield visitors.visit
