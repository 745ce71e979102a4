"""Loads the name filter's lists, which `tools/names` derives."""

from importlib.resources import files

from sixtries_rules.name_filter import NameFilter

LISTS = ("rude-words", "rude-stems", "real-names")


def load_name_filter() -> NameFilter:
    data = files(__package__) / "data"
    return NameFilter(*((data / f"{name}.txt").read_text("utf-8").split() for name in LISTS))
