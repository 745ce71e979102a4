"""Sentinel addresses, for which redis-py has no URL form."""

import re
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

SENTINEL_PORT = 26379
_SENTINEL_URL = re.compile(
    r"(?P<scheme>rediss?)\+sentinel://(?:(?P<user>[^:/@]*):(?P<password>[^/]*)@)?"
    r"(?P<hosts>[^/@]+)/(?P<name>[^/?]+)(?:/(?P<database>\d+))?"
)


@dataclass(frozen=True)
class SentinelAddress:
    sentinels: list[tuple[str, int]]
    name: str
    database: int
    tls: bool
    user: str | None
    password: str | None


def parse_sentinel_url(url: str) -> SentinelAddress | None:
    """None for any other kind of address; ValueError for a wrong host or port."""
    if not (parts := _SENTINEL_URL.fullmatch(url)):
        return None
    return SentinelAddress(
        sentinels=[_host_and_port(host) for host in parts["hosts"].split(",")],
        name=unquote(parts["name"]),
        database=int(parts["database"] or 0),
        tls=parts["scheme"] == "rediss",
        user=unquote(parts["user"] or "") or None,
        password=unquote(parts["password"] or "") or None,
    )


def _host_and_port(text: str) -> tuple[str, int]:
    address = urlsplit(f"//{text.strip()}")
    if not address.hostname:
        raise ValueError("a sentinel has no host")
    return address.hostname, address.port or SENTINEL_PORT
