"""Reads the command line and runs one command."""

import argparse
import sys

from sixtries_protocol.calls import SERVICES
from sixtries_runtime.settings import SettingsError, load_settings


def main() -> int:
    parser = argparse.ArgumentParser(prog="sixtries")
    run = parser.add_subparsers(required=True).add_parser("run")
    run.add_argument("service", choices=SERVICES)
    for flag in ("--host", "--port"):
        run.add_argument(flag, default=argparse.SUPPRESS)
    flags = vars(parser.parse_args())
    service = flags.pop("service")
    try:
        settings = load_settings(flags)
    except SettingsError as error:
        print(error, file=sys.stderr)
        return 2
    from sixtries_cli.run import run_one

    run_one(service, settings)
    return 0
