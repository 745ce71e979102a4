"""The commands and their flags. Every setting is a flag of every command that reads settings."""

import argparse
from importlib.metadata import version
from pathlib import Path
from typing import Any

from sixtries_protocol.calls import SERVICES
from sixtries_runtime.settings import Settings, flag

REACHING_A_SYSTEM = {"data_dir", "nats_url", "redis_url"}
ONLY_FOR_SERVE = {"data_dir", "lan", "scale", "redis_fsync"}


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="sixtries", description="Guessing games for a group. `sixtries serve` starts them."
    )
    top.add_argument("--version", action="version", version=f"sixtries {version('sixtries')}")
    commands = top.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, does: str, shown: set[str]) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=does, description=does, allow_abbrev=False)
        _add_settings(added, shown)
        return added

    everything = set(Settings.model_fields)
    command("serve", "Run everything on this machine.", everything)
    run = command("run", "Run one service in this process.", everything - ONLY_FOR_SERVE)
    run.add_argument("service", choices=SERVICES)
    commands.add_parser("setup", help="Install nats-server and redis-server if they are missing.")
    command("status", "List the service instances that answer.", REACHING_A_SYSTEM)
    rooms = command("rooms", "List the rooms, or show what one holds.", REACHING_A_SYSTEM)
    rooms.add_argument("code", nargs="?", help="Show this room with its names and hints.")
    rooms.add_argument("--json", action="store_true", dest="as_json", help="Print JSON.")
    close = command("close-room", "Delete a room and disconnect its members.", REACHING_A_SYSTEM)
    close.add_argument("code")
    backup = command("backup", "Save the rooms and the daily orders to a file.", REACHING_A_SYSTEM)
    backup.add_argument("file", type=Path)
    restore = command("restore", "Bring back what a backup holds.", REACHING_A_SYSTEM)
    restore.add_argument("file", type=Path)
    restore.add_argument("--replace", action="store_true", help="Discard what the store holds now.")
    return top


class _JoinWithCommas(argparse.Action):
    """`--scale room=2 --scale geo=2` is `--scale room=2,geo=2`."""

    def __call__(self, _: Any, namespace: argparse.Namespace, value: Any, __: Any = None) -> None:
        earlier = getattr(namespace, self.dest, "")
        setattr(namespace, self.dest, f"{earlier},{value}" if earlier else value)


def _add_settings(command: argparse.ArgumentParser, shown: set[str]) -> None:
    group = command.add_argument_group("settings", "Each is also read from SIXTRIES_ + its name.")
    for name, field in Settings.model_fields.items():
        options: dict[str, Any] = {"metavar": name.rpartition("_")[2].upper()}
        if isinstance(field.default, bool):
            options = {"action": argparse.BooleanOptionalAction}
        elif isinstance(field.default, tuple | dict):
            options["action"] = _JoinWithCommas
        default = f" Default: {field.default}." if field.default else ""
        text = f"{field.description}{default}" if name in shown else argparse.SUPPRESS
        group.add_argument(flag(name), default=argparse.SUPPRESS, help=text, **options)
