"""Every operator setting, each read from a flag or from SIXTRIES_ and its name in capitals."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    FilePath,
    IPvAnyNetwork,
    ValidationError,
)

PREFIX = "SIXTRIES_"


def _split_at_commas(value: object) -> object:
    if isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    return value


Commas = BeforeValidator(_split_at_commas)
NoTrailingSlash = AfterValidator(lambda text: text.rstrip("/"))
Port = Annotated[int, Field(ge=0, le=65535)]


class SettingsError(Exception):
    """A wrong value, said in one line."""


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    host: str = "127.0.0.1"
    """The address that the gateway listens on."""
    port: Port = 8000
    """The port that the gateway listens on."""
    reuse_port: bool = False
    """Lets several gateways on one machine listen on the same port."""
    data_dir: Path | None = None
    """Where `serve` keeps its data."""
    root_path: Annotated[str, Field(pattern=r"^(/[\w.~-]+)*/?$"), NoTrailingSlash] = ""
    """The sub-path behind a proxy that strips it, such as `/games`."""
    public_url: Annotated[str, Field(pattern=r"^(https?://\S+)?$"), NoTrailingSlash] = ""
    """The address in links and QR codes. Empty: the one that the browser used."""
    word_title: Annotated[str, Field(min_length=1, max_length=40)] = "Word Race"
    """The title of the word game."""
    geo_title: Annotated[str, Field(min_length=1, max_length=40)] = "Worldle"
    """The title of the geography game."""

    nats_url: Annotated[tuple[str, ...], Commas] = ()
    """The bus: one or more addresses, separated by commas."""
    redis_url: str = ""
    """The store."""
    redis_wait_replicas: Annotated[int, Field(ge=0)] = 0
    """How many replicas must have a change before a player is told `ok`."""
    redis_fsync: Literal["always", "everysec"] = "always"
    """When the private Redis of `serve` forces its append-only file to disk."""

    max_members: Annotated[int, Field(ge=1, le=2000)] = 200
    """Players and watchers in one room."""
    room_lifetime_seconds: Annotated[float, Field(gt=0)] = 24 * 3600
    """How long a room lasts after its last command."""
    countdown_seconds: Annotated[float, Field(ge=0, le=60)] = 3
    """The countdown before a game."""
    intermission_seconds: Annotated[float, Field(ge=0, le=60)] = 4
    """The pause between Blitz rounds."""
    blocked_words_file: FilePath | None = None
    """More words, one a line, that are never a name, a room code or a drawn answer."""

    rate_limits: Literal["on", "off"] = "on"
    """`off` lifts the rate limits, but no size limit: for load tests."""
    commands_per_second: Annotated[float, Field(gt=0)] = 20
    """Frames from one connection, with bursts of five times as many."""
    rooms_per_minute: Annotated[int, Field(ge=1)] = 120
    """Rooms created from one address."""
    failed_joins_per_minute: Annotated[int, Field(ge=1)] = 300
    """Wrong room codes and tokens from one address."""
    requests_per_minute: Annotated[int, Field(ge=1)] = 12_000
    """API requests of any kind from one address."""
    sockets_per_address: Annotated[int, Field(ge=1)] = 2000
    """Open WebSockets from one address."""
    max_body_bytes: Annotated[int, Field(ge=1024)] = 16 * 1024
    """The largest HTTP body."""
    max_frame_bytes: Annotated[int, Field(ge=1024)] = 8 * 1024
    """The largest WebSocket frame from a client."""
    max_unsent_bytes: Annotated[int, Field(ge=1024)] = 1024 * 1024
    """How much may wait for a client that does not read before its socket is dropped."""
    hello_seconds: Annotated[float, Field(gt=0)] = 10
    """How long a new socket may take to say hello."""
    max_sockets: Annotated[int, Field(ge=1)] = 15_000
    """Sockets on one gateway from which it refuses new rooms and joins."""
    overload_ms: Annotated[int, Field(ge=1)] = 250
    """The sustained reply time from which a gateway refuses new rooms and joins."""
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], Commas] = ()
    """Addresses or networks whose `X-Forwarded-For` and `X-Forwarded-Proto` are believed."""
    allowed_origins: Annotated[tuple[str, ...], Commas] = ()
    """Origins that may open WebSockets, besides the site's own and the public URL's."""
    drain_seconds: Annotated[float, Field(ge=0)] = 5
    """The time over which a stopping gateway sends its clients elsewhere."""

    metrics_port: Port | None = None
    """With `run`: the port for this process's `/metrics`, `/healthz` and `/readyz`."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    """The least serious message that is logged."""

    def blocked_words(self) -> frozenset[str]:
        if self.blocked_words_file is None:
            return frozenset()
        lines = self.blocked_words_file.read_text(encoding="utf-8-sig").casefold().splitlines()
        return frozenset(line.strip() for line in lines if line.strip())


def load_settings(flags: Mapping[str, object], environ: Mapping[str, str] = os.environ) -> Settings:
    """Flags win over variables; an empty variable counts as unset."""
    variables = {name: environ.get(PREFIX + name.upper()) for name in Settings.model_fields}
    given = {name: value for name, value in variables.items() if value}
    try:
        return Settings.model_validate(given | dict(flags))
    except ValidationError as error:
        first = error.errors()[0]
        raise SettingsError(f"{PREFIX}{str(first['loc'][0]).upper()}: {first['msg']}") from None
