"""Every operator setting, each read from a flag or from SIXTRIES_ and its name in capitals."""

import os
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from sixtries_runtime import setting_types as types

PREFIX = "SIXTRIES_"


class SettingsError(Exception):
    """A wrong value, said in one line."""


class Settings(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True
    )

    host: types.Host = "127.0.0.1"
    """The address that the gateway listens on."""
    port: types.Port = 8000
    """The port that the gateway listens on."""
    reuse_port: bool = False
    """Lets several gateways on one machine listen on the same port."""
    root_path: types.RootPath = ""
    """The sub-path behind a proxy that strips it, such as `/games`."""
    public_url: types.PublicUrl = ""
    """The address in links and QR codes. Empty: the one that the browser used."""
    word_title: types.Title = "Word Race"
    """The title of the word game."""
    geo_title: types.Title = "Worldle"
    """The title of the geography game."""

    site_name: types.SiteName = "Six Tries"
    """The name on pages, in titles, in the manifest and in link previews."""
    logo_file: types.LogoFile | None = None
    """The picture on pages, in the tab, in the manifest and in link previews."""
    footer_links: types.Links = ()
    """Links at the foot of the home, join and daily pages."""
    host_passphrase: types.Passphrase = ""
    """Needed to make a challenge, or a room that others can join. Empty: anybody may."""
    name_filter: Literal["on", "off"] = "on"
    """Refuses plainly rude names in the five languages."""
    frame_ancestors: types.Ancestors = ()
    """Origins that may show the pages in a frame. Empty: none."""
    max_store_mb: Annotated[int, Field(ge=1, le=10**9)] = 1024
    """The size of the store, in MiB, past which new rooms are refused. Running ones go on."""

    data_dir: types.Folder | None = None
    """Where `serve` keeps its data. Unset: `sixtries` in the user's own data folder."""
    lan: bool = False
    """Makes `serve` listen on every interface and print its LAN address with a QR code."""
    scale: types.Scale = {}
    """How many instances `serve` runs of a service, where that is not one."""
    redis_fsync: Literal["always", "everysec"] = "always"
    """When the private Redis of `serve` forces its append-only file to disk."""

    nats_url: types.NatsUrls = ()
    """The bus. A `user:password@` or `token@` in one address counts for all of them."""
    nats_credentials_file: types.TextFile | None = None
    """A NATS `.creds` file, for a bus that uses JWT accounts."""
    redis_url: types.RedisUrl = ""
    """The store, with `user:password@` or `:password@` before the host if it needs one."""
    redis_sentinel_password: str = ""
    """The password of the sentinels themselves, if they have one."""
    redis_wait_replicas: Annotated[int, Field(ge=0, le=1000)] = 0
    """How many replicas must have a change before a player is told `ok`. Needs your own Redis."""
    tls_ca_file: types.TextFile | None = None
    """A certificate authority to trust for the bus and the store, besides the system's."""
    tls_cert_file: types.TextFile | None = None
    """A client certificate, for a bus or a store that asks for one."""
    tls_key_file: types.TextFile | None = None
    """The key of the client certificate, unless that file holds it."""

    max_members: Annotated[int, Field(ge=1, le=2000)] = 200
    """Players and watchers in one room."""
    # Redis's Lua writes a larger number of milliseconds with an exponent, which PEXPIRE refuses.
    room_lifetime_seconds: Annotated[float, Field(ge=1, le=10**14 - 1)] = 24 * 3600
    """How long a room lasts after its last command, in mid-game too."""
    day_seconds: Annotated[float, Field(ge=0.1, le=86_400)] = 86_400
    """The length of a day in open rooms. Shorten it only for tests."""
    countdown_seconds: Annotated[float, Field(ge=0, le=60)] = 3
    """The countdown before a game."""
    intermission_seconds: Annotated[float, Field(ge=0, le=60)] = 4
    """The pause between rounds of Blitz or Knockout."""
    blocked_words_file: types.TextFile | None = None
    """More words, one a line, that are never a name, a room code or a drawn answer."""

    rate_limits: Literal["on", "off"] = "on"
    """`off` lifts the rate limits, but no size limit: for load tests."""
    commands_per_second: Annotated[float, Field(ge=0.2)] = 20
    """Frames from one connection, with bursts of five times as many, and of two at least."""
    rooms_per_minute: Annotated[int, Field(ge=1)] = 120
    """Rooms created from one address."""
    failed_joins_per_minute: Annotated[int, Field(ge=1)] = 300
    """Wrong room codes and tokens from one address."""
    wrong_passphrases_per_minute: Annotated[int, Field(ge=1)] = 10
    """Wrong hosting passphrases from one address."""
    requests_per_minute: Annotated[int, Field(ge=1)] = 12_000
    """API requests of any kind from one address."""
    sockets_per_address: Annotated[int, Field(ge=1)] = 2000
    """Open WebSockets from one address."""
    max_body_bytes: Annotated[int, Field(ge=1024)] = 16 * 1024
    """The largest HTTP body."""
    max_frame_bytes: Annotated[int, Field(ge=1024)] = 8 * 1024
    """The largest WebSocket frame from a client."""
    # uvloop keeps this in a C int.
    max_unsent_bytes: Annotated[int, Field(ge=1024, le=2**31 - 1)] = 1024 * 1024
    """With more than this unsent, a client that takes nothing for 3 s is dropped."""
    hello_seconds: Annotated[float, Field(ge=0.05)] = 10
    """How long a new socket may take to say hello."""
    max_sockets: Annotated[int, Field(ge=1)] = 15_000
    """Sockets on one gateway from which it refuses new rooms and joins."""
    overload_ms: Annotated[int, Field(ge=1, le=2**63 - 1)] = 100
    """The sustained reply time from which a gateway refuses new rooms and joins."""
    trusted_proxies: types.Networks = ()
    """Addresses or networks whose `X-Forwarded-For` and `X-Forwarded-Proto` are believed."""
    allowed_origins: types.Origins = ()
    """Origins that may open WebSockets, besides the site's own and the public URL's."""
    drain_seconds: Annotated[float, Field(ge=0, le=24 * 3600)] = 5
    """The time over which a stopping gateway sends its clients elsewhere. Under `serve`, 0."""

    metrics_port: types.Port | None = None
    """The port of `/metrics`, `/healthz` and `/readyz`. Under `serve`, the first of a row."""
    metrics_host: types.Host = "127.0.0.1"
    """The address that the metrics port listens on."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    """The least serious message that is logged."""

    def blocked_words(self) -> frozenset[str]:
        if self.blocked_words_file is None:
            return frozenset()
        lines = self.blocked_words_file.read_text(encoding="utf-8-sig").casefold().splitlines()
        return frozenset(line.strip() for line in lines if line.strip())


def variable(name: str) -> str:
    return PREFIX + name.upper()


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def allowed(name: str) -> str:
    return types.allowed_in_words(Settings.model_json_schema()["properties"][name])


def load_settings(flags: Mapping[str, object], environ: Mapping[str, str] = os.environ) -> Settings:
    """Flags win over variables; an empty variable counts as unset."""
    variables = {name: environ.get(variable(name)) for name in Settings.model_fields}
    given = {name: value for name, value in variables.items() if value}
    try:
        return Settings.model_validate(given | dict(flags))
    except ValidationError as error:
        # The value is not repeated, since it may hold a password.
        name = str(error.errors()[0]["loc"][0])
        words = allowed(name).replace("`", "")
        raise SettingsError(f"{variable(name)} ({flag(name)}) must be {words}.") from None


def unknown_variable_warnings(environ: Mapping[str, str] = os.environ) -> list[str]:
    known = {variable(name).removeprefix(PREFIX) for name in Settings.model_fields}
    warnings = []
    for name in sorted(name.removeprefix(PREFIX) for name in environ if name.startswith(PREFIX)):
        if name not in known:
            close = get_close_matches(name, known, n=1)
            hint = f" Did you mean {PREFIX}{close[0]}?" if close else ""
            warnings.append(f"{PREFIX}{name} is not a setting and is ignored.{hint}")
    return warnings


def as_variables(settings: Settings) -> dict[str, str]:
    """The variables from which another process would load the same settings."""

    def text(value: object) -> str:
        if isinstance(value, dict):
            value = [f"{key}={item}" for key, item in value.items()]
        return ",".join(value) if isinstance(value, list) else str(value)

    values = settings.model_dump(mode="json", exclude_unset=True, exclude_none=True)
    return {variable(name): text(value) for name, value in values.items()}
