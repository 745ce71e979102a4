"""A nats-server and a redis-server of our own: on loopback, with passwords kept out of argv."""

import os
import secrets
from functools import partial

from sixtries_cli import programs
from sixtries_cli.append_only import check_manifest
from sixtries_cli.children import Child
from sixtries_cli.data_folder import DataFolder
from sixtries_runtime.ports import free_port
from sixtries_runtime.settings import Settings

LOOPBACK = "127.0.0.1"
# Time for Redis to flush its file. Killing it then loses nothing that it has confirmed.
STOP_SECONDS = 5

# A frozen client keeps its share of the work until it is dropped, after three unanswered pings.
NATS_CONFIG = """\
listen: "{host}:{port}"
authorization {{ user: sixtries, password: "{password}" }}
ping_interval: "2s"
ping_max: 2
write_deadline: "2s"
"""
# A rewrite slows replies for half a second. At the default size, 10,000 players would cause four a
# minute.
REDIS_CONFIG = """\
bind {host}
port {port}
requirepass {password}
dir ./
save ""
appendonly yes
appendfsync {fsync}
aof-load-truncated yes
auto-aof-rewrite-min-size 256mb
maxmemory-policy noeviction
"""


def private_nats(folder: DataFolder) -> tuple[Child, str]:
    """The child, not yet started, and its address."""
    port, password = free_port(LOOPBACK), secrets.token_hex(24)
    config = NATS_CONFIG.format(host=LOOPBACK, port=port, password=password)
    command = [programs.require("nats-server"), "-c", str(folder.write("nats.conf", config))]
    # One thread is plenty, and more would spend their time waking each other.
    env = {"GOMAXPROCS": "1", **os.environ}
    child = Child("nats-server", command, env, log_file=folder.write("nats.log", ""))
    return child, f"nats://sixtries:{password}@{LOOPBACK}:{port}"


def private_redis(folder: DataFolder, settings: Settings) -> tuple[Child, str]:
    """The child, not yet started, and its address."""
    port, password = free_port(LOOPBACK), secrets.token_hex(24)
    config = REDIS_CONFIG.format(
        host=LOOPBACK, port=port, password=password, fsync=settings.redis_fsync
    )
    child = Child(
        "redis-server",
        [programs.require_redis(), str(folder.write("redis.conf", config))],
        env=os.environ | {"LC_ALL": "C"},  # newer ones exit if the user's locale is not installed
        folder=folder.redis,
        log_file=folder.write("redis.log", ""),
        before_start=partial(check_manifest, folder.redis),
    )
    return child, f"redis://:{password}@{LOOPBACK}:{port}"
