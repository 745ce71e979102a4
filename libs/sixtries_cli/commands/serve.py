"""`sixtries serve`: everything on one machine, from the user's settings to the printed address."""

import asyncio
from contextlib import ExitStack, closing
from typing import Any

import segno

from sixtries_cli.addresses import LOOPBACK_FOR, http_address, lan_host
from sixtries_cli.children import Child, Children
from sixtries_cli.data_folder import DataFolder
from sixtries_cli.private_servers import private_nats, private_redis
from sixtries_cli.supervisor import Supervisor, service_children
from sixtries_runtime.logs import configure_logs
from sixtries_runtime.ports import free_port
from sixtries_runtime.redis_version import check_store_version
from sixtries_runtime.settings import Settings, SettingsError


def command(settings: Settings) -> None:
    configure_logs("serve", settings.log_level)
    if settings.redis_url:
        asyncio.run(check_store_version(settings))
    elif settings.redis_wait_replicas:
        raise SettingsError(
            "SIXTRIES_REDIS_WAIT_REPLICAS (--redis-wait-replicas) must be 0 with the private "
            "Redis, which has no replica: unset it, or set SIXTRIES_REDIS_URL."
        )
    folder = None if settings.nats_url and settings.redis_url else DataFolder.of(settings)
    with ExitStack() as held:
        lock = held.enter_context(folder.locked()) if folder else None
        settings = for_one_machine(settings)
        servers: list[Child] = []
        if folder:
            servers, settings = _with_private_servers(folder, settings)
        services = service_children(settings)
        children = held.enter_context(closing(Children(lock)))
        supervisor = Supervisor(children, servers, services, settings)
        asyncio.run(supervisor.run(folder, lambda: print_addresses(settings)))


def for_one_machine(settings: Settings) -> Settings:
    # When everything stops, a gateway has nowhere else to send its clients.
    usual: dict[str, Any] = {"drain_seconds": 0, "reuse_port": settings.scale.get("gateway", 1) > 1}
    if settings.lan:
        usual["host"] = "0.0.0.0"
    settings = Settings(**usual | settings.model_dump(exclude_unset=True))
    found: dict[str, Any] = {"port": free_port(settings.host, settings.port)}
    if settings.lan and not settings.public_url:
        host = lan_host() if settings.host in LOOPBACK_FOR else settings.host
        found["public_url"] = http_address(host, found["port"])
    return settings.model_copy(update=found)


def _with_private_servers(folder: DataFolder, settings: Settings) -> tuple[list[Child], Settings]:
    servers: list[Child] = []
    urls: dict[str, Any] = {}
    if not settings.nats_url:
        server, url = private_nats(folder)
        servers.append(server)
        urls["nats_url"] = (url,)
    if not settings.redis_url:
        server, urls["redis_url"] = private_redis(folder, settings)
        servers.append(server)
    return servers, settings.model_copy(update=urls)


def print_addresses(settings: Settings) -> None:
    print(f"Six Tries is ready at {http_address(settings.host, settings.port)}")
    if settings.public_url:
        print(f"Guests open {settings.public_url}")
    if settings.lan:
        segno.make_qr(settings.public_url).terminal(compact=True, border=2)
    print("Ctrl-C stops it.", flush=True)
