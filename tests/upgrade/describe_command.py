"""Prints how the version that runs this understands command lines and variables.

It is asked for a list of `[words, variables]`. Asked for nothing, it first makes that list: every
command, and every flag and variable with a value that is not its default.
"""

import argparse
import io
import json
import sys
import typing
from contextlib import redirect_stderr, redirect_stdout

from sixtries_cli.arguments import parser
from sixtries_runtime import settings

# Values that cannot be worked out from a default.
VALUES = {
    "host": "::1",
    "root_path": "/games",
    "public_url": "https://example.org/games",
    "word_title": "Wörter",
    "geo_title": "Terra",
    "data_dir": "/var/lib/sixtries",
    "scale": "room=2,gateway=3",
    "nats_url": "nats://user:secret@one.example:4222,nats://two.example:4222",
    "redis_url": "redis+sentinel://one.example:26379,two.example:26379/main",
    "redis_sentinel_password": "secret",
    "trusted_proxies": "10.0.0.0/8,127.0.0.1",
    "allowed_origins": "https://example.org,https://example.com",
    "metrics_port": "9100",
    "metrics_host": "::1",
}
# What a setting makes no sense without.
NEEDS = {"redis_wait_replicas": {"SIXTRIES_REDIS_URL": "redis://store.example"}}


def values_of(name):
    field = settings.Settings.model_fields[name]
    if name in VALUES:
        return [VALUES[name]]
    if name.endswith("_file"):
        return [__file__]
    if typing.get_origin(field.annotation) is typing.Literal:
        return list(typing.get_args(field.annotation))
    return ["true", "false"] if isinstance(field.default, bool) else [str(field.default + 1)]


def uses(top):
    yield ["--version"], {}
    [commands] = [each for each in top._actions if isinstance(each, argparse._SubParsersAction)]
    for name, command in commands.choices.items():
        positional = [each for each in command._actions if not each.option_strings]
        for value in (positional[0].choices or ["K7QM2"]) if positional else [None]:
            words = [name, value] if value else [name]
            yield words, {}
        for action in command._actions:
            for flag in action.option_strings:
                tails = [[]] if action.nargs == 0 else [[each] for each in values_of(action.dest)]
                yield from (([*words, flag, *tail], NEEDS.get(action.dest, {})) for tail in tails)
    yield ["serve", "--scale", "room=2", "--scale", "geo=2"], {}
    for name in settings.Settings.model_fields:
        for value in values_of(name):
            yield ["serve"], {settings.variable(name): value} | NEEDS.get(name, {})


def outcome(top, words, variables):
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            given = vars(top.parse_args(words))
        flags = {name: given.pop(name) for name in settings.Settings.model_fields if name in given}
        loaded = settings.load_settings(flags, variables).model_dump(mode="json")
    except SystemExit as stop:
        return {"exit": stop.code}
    except settings.SettingsError as error:
        return {"refusal": str(error)}
    return {"arguments": {name: str(value) for name, value in given.items()}, "settings": loaded}


if __name__ == "__main__":
    top = parser()
    asked = json.load(sys.stdin) or list(uses(top))
    json.dump({"uses": asked, "outcomes": [outcome(top, *use) for use in asked]}, sys.stdout)
