"""Starts WebKit and the two Firefoxes over WebDriver. Each yields its driver and a camera."""

import io
import os
import subprocess
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PIL import Image, ImageGrab
from selenium import webdriver

from loadtests.servers import ROOT
from tests.support import stack

TOOLS = ROOT / ".build/browsers/bin"
program = partial(stack.program, remedy="sh tools/need.sh browsers")
FIREFOX_PREFERENCES = {
    # The pages are on an IP address, so with no names to look up nothing else can be reached.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.server": "",
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def environment(folder):
    """A home of its own, in English, and no proxy."""
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "LANG": "en_US.UTF-8",
        "LANGUAGE": "en_US",
    }


@contextmanager
def firefox(binary, folder, log):
    options = webdriver.FirefoxOptions()
    options.binary_location = program(binary)
    options.add_argument("-headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    # Without this variable, Firefox ignores the preference that turns its remote settings off.
    env = environment(folder) | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    service = webdriver.FirefoxService(program(TOOLS / "geckodriver"), log_output=log, env=env)
    with webdriver.Firefox(options, service) as driver:
        yield driver, lambda: Image.open(io.BytesIO(driver.get_screenshot_as_png()))


@contextmanager
def virtual_screen():
    flags = ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen([program("Xvfb"), *flags], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def page_on_screen(driver, display):
    """WebKit's own screenshot command sometimes never answers. The window is in the corner."""
    width, height = driver.execute_script("return [innerWidth, innerHeight]")
    bottom = driver.get_window_size()["height"]
    return ImageGrab.grab((0, bottom - height, width, bottom), xdisplay=display)


@contextmanager
def webkit(folder, log):
    options = webdriver.WebKitGTKOptions()
    found = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), "MiniBrowser")
    options.binary_location = program(found)
    options.add_argument("--automation")
    with virtual_screen() as display:
        no_gpu = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        service = webdriver.WebKitGTKService(
            program("WebKitWebDriver"), log_output=log, env=environment(folder) | no_gpu
        )
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver, lambda: page_on_screen(driver, display)


ENGINES = {
    "webkit": webkit,
    "firefox-esr": lambda *where: firefox("firefox-esr", *where),
    "firefox-107": lambda *where: firefox(TOOLS / "FirefoxApp/firefox", *where),
}
