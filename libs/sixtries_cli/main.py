"""Runs one command. Each is imported only when called, so that a service restarts quickly."""

import sys
from argparse import Namespace
from importlib import import_module

from sixtries_cli.arguments import parser
from sixtries_cli.failure import Failure
from sixtries_runtime.logs import without_credentials
from sixtries_runtime.settings import (
    Settings,
    SettingsError,
    load_settings,
    unknown_variable_warnings,
)

WRONG_USE, INTERRUPTED = 2, 130


def main() -> int:
    try:
        _run(parser().parse_args())
    except (Failure, SettingsError, OSError) as error:
        print(without_credentials(_in_words(error)), file=sys.stderr)
        return WRONG_USE if isinstance(error, SettingsError) else 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _run(parsed: Namespace) -> None:
    arguments = vars(parsed)
    module = arguments.pop("command").replace("-", "_")
    flags = {name: arguments.pop(name) for name in Settings.model_fields if name in arguments}
    for warning in unknown_variable_warnings():
        print(warning, file=sys.stderr)
    settings = load_settings(flags)
    import_module(f"sixtries_cli.commands.{module}").command(settings, **arguments)


def _in_words(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"Cannot use {error.filename}: {error.strerror}."
    return str(error)
