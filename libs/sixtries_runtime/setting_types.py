"""The kinds of value that settings take, and how each is put into words."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, FilePath, IPvAnyNetwork

from sixtries_protocol.calls import SERVICES, ServiceName
from sixtries_runtime.logo import read_logo
from sixtries_runtime.redis_address import parse_sentinel_url


def _allowing(words: str) -> Any:
    return Field(json_schema_extra={"allowed": words})


def _split_at_commas(value: object) -> object:
    if isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    return value


def _split_pairs(value: object) -> object:
    pairs = _split_at_commas(value)
    return dict(pair.split("=") for pair in pairs) if isinstance(pairs, list) else value


def _check_address(url: str, *schemes: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in schemes or not parts.hostname or parts.port == 0:
        raise ValueError("not an address")
    return url


def _check_redis_url(url: str) -> str:
    if not url or url.startswith("unix:///") or parse_sentinel_url(url):
        return url
    return _check_address(url, "redis", "rediss")


def _check_text_file(path: Path) -> Path:
    try:
        path.read_text(encoding="utf-8")
    except OSError as error:
        raise ValueError("not readable") from error
    return path.absolute()


def _check_logo(path: Path) -> Path:
    read_logo(path)
    return path.absolute()


def _one_line(text: str) -> str:
    trimmed = text.strip()
    if not trimmed or any(unicodedata.category(char) in ("Cc", "Cs") for char in trimmed):
        raise ValueError("not one line of text")
    return trimmed


def _check_link(pair: str) -> str:
    label, _, address = pair.partition("=")
    label, address = _one_line(label), _one_line(address)
    if len(label) > 40 or re.search(r"[\s\\]", address):
        raise ValueError("not a link")
    if not re.fullmatch(r"/(?!/).*|mailto:.+@.+", address):
        _check_address(address, "http", "https")
    return f"{label}={address}"


_OneLine = AfterValidator(_one_line)
_Commas = BeforeValidator(_split_at_commas)
_NoTrailingSlash = AfterValidator(lambda text: text.rstrip("/"))

Host = Annotated[str, Field(pattern=r"^[\w.:%-]+$"), _allowing("a host name or an IP address")]
Port = Annotated[int, Field(ge=0, le=65535)]
Title = Annotated[str, Field(min_length=1, max_length=40), _allowing("1 to 40 characters")]
SiteName = Annotated[
    str, Field(max_length=40), _OneLine, _allowing("1 to 40 characters on one line")
]
Passphrase = Annotated[
    str,
    Field(max_length=200, repr=False),
    AfterValidator(lambda text: text and _one_line(text)),
    _allowing("up to 200 characters on one line"),
]
LogoFile = Annotated[
    FilePath,
    AfterValidator(_check_logo),
    _allowing("the path of a readable PNG, JPEG, WebP or SVG picture of up to 1 MB"),
]
Links = Annotated[
    tuple[Annotated[str, AfterValidator(_check_link)], ...],
    _Commas,
    _allowing(
        "pairs such as `Legal notice=https://example.org/legal`, separated by commas, of a label "
        "of up to 40 characters and an address that starts with `https://`, `http://`, `mailto:` "
        "or `/`"
    ),
]
Folder = Annotated[Path, AfterValidator(Path.expanduser), _allowing("the path of a folder")]
TextFile = Annotated[
    FilePath, AfterValidator(_check_text_file), _allowing("the path of a readable UTF-8 file")
]
RootPath = Annotated[
    str, Field(pattern=r"^(/[\w.~-]+)*/?$"), _NoTrailingSlash, _allowing("a path such as `/games`")
]
PublicUrl = Annotated[
    str,
    Field(pattern=r"^(https?://[^\s/?#@]+[^\s?#]*)?$"),
    _NoTrailingSlash,
    _allowing("an address such as `https://example.org/games`"),
]
Origins = Annotated[
    tuple[Annotated[str, Field(pattern=r"^https?://[^\s/]+/?$"), _NoTrailingSlash], ...],
    _Commas,
    _allowing("origins such as `https://example.org`, separated by commas"),
]
# These go into a header, so only what its grammar takes as a host is allowed.
_ANCESTOR = r"^(?i-u:https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?/?)$"
Ancestors = Annotated[
    tuple[
        Annotated[
            str,
            Field(pattern=_ANCESTOR),
            AfterValidator(lambda origin: _check_address(origin, "http", "https")),
            _NoTrailingSlash,
        ],
        ...,
    ],
    _Commas,
    _allowing(
        "origins such as `https://example.org` or `https://*.example.org`, separated by commas"
    ),
]
Networks = Annotated[
    tuple[IPvAnyNetwork, ...],
    _Commas,
    _allowing("IP addresses or networks such as `10.0.0.0/8`, separated by commas"),
]
NatsUrls = Annotated[
    tuple[Annotated[str, AfterValidator(lambda url: _check_address(url, "nats", "tls"))], ...],
    _Commas,
    _allowing("`nats://` or `tls://` addresses, separated by commas"),
]
RedisUrl = Annotated[
    str,
    AfterValidator(_check_redis_url),
    _allowing(
        "a `redis://`, `rediss://` or `unix://` address, or "
        "`redis+sentinel://HOST:PORT,HOST:PORT/NAME` (`rediss+sentinel://` with TLS)"
    ),
]
Scale = Annotated[
    dict[ServiceName, Annotated[int, Field(ge=1, le=64)]],
    BeforeValidator(_split_pairs),
    _allowing(
        "pairs such as `room=2`, separated by commas, "
        f"of a service ({', '.join(SERVICES)}) and a number from 1 to 64"
    ),
]


def allowed_in_words(schema: Mapping[str, Any]) -> str:
    """What one setting's JSON schema allows."""
    schema = schema.get("anyOf", [schema])[0]
    if "allowed" in schema:
        return str(schema["allowed"])
    if "enum" in schema:
        *most, last = (f"`{choice}`" for choice in schema["enum"])
        return f"{', '.join(most)} or {last}"
    kind = {
        "boolean": "`true` or `false`",
        "integer": "a whole number",
        "number": "a number",
        "string": "any text",
    }[schema["type"]]
    bounds = {"minimum": "from", "exclusiveMinimum": "above", "maximum": "to"}
    limits = [f"{word} {schema[bound]}" for bound, word in bounds.items() if bound in schema]
    return " ".join([kind, *limits])
