"""Options that the commands and the scenarios share."""

import argparse
import shutil
from collections.abc import Callable
from contextlib import suppress
from math import inf
from pathlib import Path

from loadtests.servers import REPORTS
from sixtries_runtime.settings import Settings


def positive(text: str) -> float:
    with suppress(ValueError):
        if 0 < (number := float(text)) < inf:
            return number
    raise argparse.ArgumentTypeError(f"{text} is not a number above 0")


def at_least(fewest: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.isdecimal() or int(text) < fewest:
            raise argparse.ArgumentTypeError(f"{text} is not a whole number from {fewest}")
        return int(text)

    return whole_number


def program(text: str) -> Path:
    if not (found := shutil.which(text)):
        raise argparse.ArgumentTypeError(f"{text} is not a program that can be run")
    return Path(found).absolute()


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text} is not like redis_fsync=everysec")
    if name not in Settings.model_fields:
        raise argparse.ArgumentTypeError(f"there is no setting {name}: see docs/settings.md")
    if name in ("host", "port", "data_dir"):
        raise argparse.ArgumentTypeError(f"the run chooses its own {name}")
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
