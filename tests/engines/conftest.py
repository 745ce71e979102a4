import shutil
import sys
from pathlib import Path

import pytest

from sixtries_gateway.pages.routes import STATIC
from tests.engines.drivers import ENGINES
from tests.engines.tab import RECORD_ERRORS, Tab
from tests.support.stack import BEHIND_GATEWAY, Stack

GATEWAY = Path(__file__).with_name("gateway.py")


@pytest.fixture(scope="session")
def pages(tmp_path_factory):
    """The built pages, with one script more: WebDriver itself tells nothing of a page's errors."""
    folder = shutil.copytree(STATIC, tmp_path_factory.mktemp("pages") / "static")
    (folder / "record-errors.js").write_text(RECORD_ERRORS)
    index = folder / "index.html"
    recorder = '<script src="record-errors.js"></script>'
    index.write_text(index.read_text().replace("<title>", f"{recorder}<title>"))
    return folder


@pytest.fixture(scope="session")
def stack(tmp_path_factory, pages):
    with Stack(tmp_path_factory.mktemp("stack")).start(BEHIND_GATEWAY) as running:
        running.add("gateway", program=[sys.executable, GATEWAY, pages])
        running.wait_ready()
        yield running


# A group stays on one of pytest's workers, so each browser is started once.
@pytest.fixture(
    scope="session",
    params=[pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in ENGINES],
)
def browser(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    with (folder / "driver.log").open("wb") as log, ENGINES[request.param](folder, log) as started:
        yield started


@pytest.fixture
def tab(browser, stack, request):
    """A first visit. It must end with no page error."""
    opened = Tab(*browser, stack.url, request.node.name)
    opened.start_afresh()
    yield opened
    opened.check_errors()
