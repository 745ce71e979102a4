"""The built pages: one HTML page for every route, and the files that it loads."""

import html
import re
from pathlib import Path
from string import Template
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse
from starlette.routing import Match, Route
from starlette.types import Scope

from sixtries_gateway.pages.files import built_file
from sixtries_gateway.pages.identity import Identity
from sixtries_gateway.pages.preload import preload_links
from sixtries_runtime.settings import Settings

STATIC = Path(__file__).parents[1] / "static"
NOT_BUILT = "The pages are not built. Run `npm ci && npm run build` in gateway/web.\n"
ROOM_PATH = re.compile(r"/r/([^/]+)(?:/projector)?")
GEO_PATHS = ("/worldle", "/worldle/practice")
# By path, the title and description. Without a language the word is in the visitor's own.
WORD_PAGES = {
    "/word": ("Daily word", "Five letters, six tries, and a new word every day."),
    "/word/en": ("Daily word", "Five letters, six tries, and a new word every day."),
    "/word/fr": ("Mot du jour", "Cinq lettres, six essais, et un nouveau mot chaque jour."),
    "/word/es": ("Palabra del día", "Cinco letras, seis intentos y una palabra nueva cada día."),
    "/word/de": ("Wort des Tages", "Fünf Buchstaben, sechs Versuche, jeden Tag ein neues Wort."),
    "/word/pt": ("Palavra do dia", "Cinco letras, seis tentativas e uma palavra nova por dia."),
}
OTHER_PATHS = ("", "/credits")


class PageRoute(Route):
    """Takes every GET that is left, except the API's: those keep their JSON 404 and 405."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        match, found = super().matches(scope)
        if match is Match.FULL and found["path_params"]["path"].split("/")[0] not in {"api", "ws"}:
            return match, found
        return Match.NONE, {}


def describe(path: str, settings: Settings) -> tuple[str, str] | None:
    """The title and description for this page's link preview. None for an unknown path."""
    site = settings.site_name
    if room := ROOM_PATH.fullmatch(path):
        name = f"room {room[1].upper()}" if re.fullmatch(r"[0-9A-Za-z]{5}", room[1]) else "a room"
        return f"Join {name} on {site}", "Tap to play. You need no account and no app."
    if path in GEO_PATHS:
        return f"{settings.geo_title} · {site}", "Name the country from its outline."
    if path in WORD_PAGES:
        title, description = WORD_PAGES[path]
        return f"{title} · {site}", description
    if path == "/help":
        return f"How to play · {site}", "The rules of both games, and how rooms are scored."
    if path == "/privacy":
        return f"Privacy · {site}", "What this site stores, where, and for how long."
    if path in OTHER_PATHS:
        return site, f"Play {settings.word_title} and {settings.geo_title} with friends."
    return None


def part_of(path: str) -> str:
    """Which of the build's parts draws this page."""
    if ROOM_PATH.fullmatch(path):
        return "room"
    if path in WORD_PAGES:
        return "word"
    return "worldle" if path in GEO_PATHS else "home"


def install_pages(app: FastAPI, settings: Settings, folder: Path = STATIC) -> None:
    """Call this last: the pages answer whatever no other route does."""
    identity = Identity(settings)

    def page(request: Request, path: str) -> Response:
        languages = request.headers.get("accept-language", "")
        try:
            preload = preload_links(folder, part_of(path), languages)
            template = Template((folder / "index.html").read_text(encoding="utf-8"))
        except FileNotFoundError:
            return PlainTextResponse(NOT_BUILT, status_code=503)
        known = describe(path, settings)
        title, description = known or (f"Not found · {settings.site_name}", "")
        own_address = f"{request.scope['scheme']}://{request.headers.get('host', '')}"
        values = {
            **identity.page_values(),
            "title": title,
            "description": description,
            "root": settings.root_path,
            "public_url": settings.public_url,
            "site": settings.public_url or own_address + settings.root_path,
            "path": quote(path, errors="replace"),
            "word_title": settings.word_title,
            "geo_title": settings.geo_title,
            "day": str(settings.day_seconds),
            "room_lifetime": str(settings.room_lifetime_seconds),
        }
        escaped = {name: html.escape(value) for name, value in values.items()}
        text = template.substitute(escaped, preload=preload, optional=identity.optional_tags())
        headers = {"Cache-Control": "no-cache", "Vary": "Accept-Language"}
        return HTMLResponse(text, 200 if known else 404, headers)

    # Not a coroutine, so that reading the disk never holds up the sockets.
    def answer(request: Request) -> Response:
        path: str = request.path_params["path"]
        encodings = request.headers.get("accept-encoding", "")
        file = identity.file(folder, path) or built_file(folder, path, encodings)
        return file or page(request, f"/{path}".rstrip("/"))

    app.router.routes.append(PageRoute("/{path:path}", answer, include_in_schema=False))
