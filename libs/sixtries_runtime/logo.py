"""The operator's logo. Its kind is read from its bytes, since a file's name may be wrong."""

from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

MAX_BYTES = 1024 * 1024


class Logo(NamedTuple):
    data: bytes
    media_type: str


def read_logo(path: Path) -> Logo:
    """Raises `ValueError` for a file that a browser would not show."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise ValueError("too large")
        return Logo(data, _media_type(data))
    except (OSError, LookupError, ElementTree.ParseError) as error:
        raise ValueError("not a picture") from error


def _media_type(data: bytes) -> str:
    # The second test of each refuses a file that was cut short.
    if data.startswith(b"\x89PNG\r\n\x1a\n") and b"IEND" in data:
        return "image/png"
    if data.startswith(b"\xff\xd8\xff") and b"\xff\xd9" in data:
        return "image/jpeg"
    if data[8:12] == b"WEBP" and int.from_bytes(data[4:8], "little") + 8 <= len(data):
        return "image/webp"
    if ElementTree.fromstring(data).tag == "{http://www.w3.org/2000/svg}svg":
        return "image/svg+xml"
    raise ValueError("not a picture")
