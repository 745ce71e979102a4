"""Options that the commands and the scenarios share."""

import argparse
from collections.abc import Callable
from math import inf
from pathlib import Path

from loadtests.servers import REPORTS
from sixtries_runtime.settings import Settings


def positive(text: str) -> float:
    if not 0 < (number := float(text)) < inf:
        raise argparse.ArgumentTypeError(f"{text} is not a number above 0")
    return number


def at_least(fewest: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if int(text) < fewest:
            raise argparse.ArgumentTypeError(f"{text} is less than {fewest}")
        return int(text)

    return whole_number


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals or name not in Settings.model_fields:
        raise argparse.ArgumentTypeError(f"{text} is not like redis_fsync=everysec")
    return name, value


def add_common_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--set",
        type=_setting,
        action="append",
        default=[],
        metavar="SETTING=VALUE",
        help="a server setting to change, such as scale=room=2",
    )
    parser.add_argument("--reports", type=Path, default=REPORTS, help="the folder for reports")
