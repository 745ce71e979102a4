"""Scripts, styles, fonts and pictures from the build."""

import re
from pathlib import Path

from fastapi import Response
from fastapi.responses import PlainTextResponse
from werkzeug.http import parse_accept_header

MEDIA_TYPES = {
    "css": "text/css",
    "js": "text/javascript",
    "png": "image/png",
    "svg": "image/svg+xml",
    "txt": "text/plain",
    "webmanifest": "application/manifest+json",
    "woff2": "font/woff2",
}
FILE_PATH = re.compile(rf"(assets/)?[\w-]{{1,120}}\.({'|'.join(MEDIA_TYPES)})", re.ASCII)
SUFFIXES = {"br": ".br", "gzip": ".gz", "identity": ""}
# An asset's name holds a hash of its contents.
FOREVER = "public, max-age=31536000, immutable"
AN_HOUR = "public, max-age=3600"


def built_file(folder: Path, path: str, accept_encoding: str) -> Response | None:
    """The smallest form of the file that the browser takes, or None if `path` names no file."""
    named = FILE_PATH.fullmatch(path)
    if not named:
        return None
    accepted = parse_accept_header(accept_encoding)
    for encoding, suffix in SUFFIXES.items():
        file = folder / (path + suffix)
        if (not suffix or accepted[encoding]) and file.is_file():
            headers = {"Cache-Control": FOREVER if named[1] else AN_HOUR, "Vary": "Accept-Encoding"}
            if suffix:
                headers["Content-Encoding"] = encoding
            return Response(file.read_bytes(), headers=headers, media_type=MEDIA_TYPES[named[2]])
    return PlainTextResponse("No such file.\n", 404, {"Cache-Control": "no-store"})
