"""The page and its files, as the gateway serves them."""

import gzip
import json
import re

import httpx
import pytest
from fastapi import FastAPI

from sixtries_gateway.pages.routes import STATIC, install_pages
from sixtries_rules.lexicon import LEXICONS
from sixtries_runtime.settings import Settings
from tools import web_types

# Gzipped bytes of all that a page needs before it can draw: itself, its styles and its scripts.
FIRST_LOAD_BUDGET = 100_000
PROJECTOR_PARTS = "main|RoomPage|Projector|ReactionLayer|qr"
# Only a host who opens a workbook loads this.
WORKBOOK_BUDGET = 22_000


def site(folder=STATIC, **settings):
    app = FastAPI()
    install_pages(app, Settings(**settings), folder)
    return httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://games.test")


def assets(suffix):
    names = json.loads((STATIC / "assets.json").read_text())
    return [name for name in names if name.endswith(suffix)]


def test_the_message_types_are_current():
    assert web_types.TARGET.read_text() == web_types.generate(), "run python -m tools.web_types"


def gzipped(name):
    return len(gzip.compress((STATIC / name).read_bytes()))


def test_each_pages_first_load_fits_the_budget_in_its_heaviest_language():
    page = (STATIC / "index.html").read_text()
    shared = ["index.html", *re.findall(r'(?:href|src)="([^"]+\.(?:css|js))"', page)]
    sizes = {
        part: max(sum(map(gzipped, [*shared, *scripts])) for scripts in languages.values())
        for part, languages in json.loads((STATIC / "preload.json").read_text()).items()
    }
    assert 10_000 < sizes["home"] < sizes["room"]
    assert max(sizes.values()) <= FIRST_LOAD_BUDGET, sizes


def with_imports(name, language):
    """A script, those that it imports at once, and their texts in that language."""
    code = (STATIC / name).read_text(encoding="utf-8")
    found = re.findall(rf'(?:from|import)"\./(.+?)"|import\("\./({language}-.+?)"', code)
    return {name}.union(*(with_imports(f"assets/{''.join(each)}", language) for each in found))


@pytest.mark.parametrize("language", LEXICONS)
def test_the_projectors_scripts_fit_the_budget(language):
    parts = [name for name in assets(".js") if re.match(rf"assets/({PROJECTOR_PARTS})-", name)]
    scripts = {"old-browser.js"}.union(*(with_imports(part, language) for part in parts))
    assert len(parts) == 5
    assert sum(map(gzipped, scripts)) <= FIRST_LOAD_BUDGET


def test_no_page_is_cut_into_many_scripts():
    parts = json.loads((STATIC / "preload.json").read_text())
    counts = {part: len(languages["en"]) for part, languages in parts.items()}
    assert max(counts.values()) <= 15, counts


def test_the_workbook_reader_fits_its_budget():
    [workbook] = [name for name in assets(".js") if name.startswith("assets/workbook-")]
    assert gzipped(workbook) <= WORKBOOK_BUDGET


async def test_a_room_link_unfurls_with_a_title_and_a_picture():
    async with site(root_path="/games") as http:
        page = (await http.get("/r/k7qm2")).text
        picture = await http.get("/preview.png")
    assert '<base href="/games/">' in page
    assert 'property="og:title" content="Join room K7QM2 on Six Tries"' in page
    assert 'property="og:image" content="http://games.test/games/preview.png"' in page
    assert picture.content.startswith(b"\x89PNG")


async def test_a_shared_daily_word_unfurls_in_its_language():
    async with site() as http:
        own, german, other = [await http.get(path) for path in ("/word", "/word/de", "/word/it")]
    assert "<title>Daily word · Six Tries</title>" in own.text
    assert 'property="og:title" content="Wort des Tages · Six Tries"' in german.text
    assert other.status_code == 404


async def test_the_operators_titles_and_the_visitors_address_stay_text():
    async with site(word_title='"><b>$root', public_url="https://a.example/x") as http:
        page = (await http.get('/r/"><b>', headers={"host": '"><b>'})).text
    assert "<b>" not in page
    assert 'content="&quot;&gt;&lt;b&gt;$root"' in page
    assert 'content="https://a.example/x/preview.png"' in page


@pytest.mark.parametrize(
    ("accepted", "sent"), [("gzip, br", "br"), ("gzip, br;q=0", "gzip"), ("identity", None)]
)
async def test_assets_are_precompressed_and_cached_for_good(accepted, sent):
    name = assets(".css")[0]
    async with site() as http, http.stream("GET", name, headers={"accept-encoding": accepted}) as r:
        body = b"".join([chunk async for chunk in r.aiter_raw()])
    assert r.headers.get("content-encoding") == sent
    assert "immutable" in r.headers["cache-control"]
    assert body == (STATIC / (name + {"br": ".br", "gzip": ".gz", None: ""}[sent])).read_bytes()


@pytest.mark.parametrize(
    ("accepted", "languages"),
    [("nl, PT-br;q=0.8, de", {"pt"}), ("en-GB,de", set()), ("", set()), ('*,,;"><', set())],
)
async def test_a_page_preloads_the_first_translation_that_the_browser_takes(accepted, languages):
    async with site() as http:
        page = await http.get("/r/K7QM2", headers={"accept-language": accepted})
    assert set(re.findall(r"assets/(fr|es|de|pt)-", page.text)) == languages
    assert page.headers["vary"] == "Accept-Language"


async def test_every_file_that_the_page_and_the_manifest_name_is_served():
    async with site() as http:
        page = await http.get("/")
        icons = (await http.get("/manifest.webmanifest")).json()["icons"]
        names = re.findall(r'<(?:link|script)[^>]* (?:href|src)="([^"]+)"', page.text)
        names += [icon["src"] for icon in icons]
        statuses = {(await http.get(name)).status_code for name in names}
    assert (statuses, page.headers["cache-control"]) == ({200}, "no-cache")


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/api/nothing", "application/json"),
        ("/nothing", "text/html"),
        ("/assets/main-OLD.js", "text/plain"),
        ("/assets/%2e%2e/%2e%2e/pages.py", "text/html"),
        ("/index.html", "text/html"),
    ],
)
def test_what_is_not_there_is_a_404_of_the_right_kind(stack, path, kind):
    response = httpx.get(stack.url + path)
    assert (response.status_code, response.headers["content-type"].split(";")[0]) == (404, kind)


async def test_pages_that_are_not_built_say_so(tmp_path):
    async with site(tmp_path) as http:
        response = await http.get("/")
    assert response.status_code == 503
    assert "npm run build" in response.text
