"""The judgements that are kept in files beside this one."""

import re
import tomllib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Labels:
    excluded: frozenset[str]
    undefined: frozenset[str]
    unfit: re.Pattern[str]
    dropped_senses: dict[str, list[str]]
    written: dict[str, list[tuple[str, str]]]


def read_labels() -> Labels:
    groups = tomllib.loads(_text("excluded.toml")).values()
    senses = tomllib.loads(_text("unfit_senses.toml"))
    terms = "|".join(senses["terms"].split()).replace("*", r"\w*").replace("_", " ")
    written = defaultdict(list)
    for line in _text("written_meanings.tsv").splitlines():
        if not line.startswith("#"):
            word, part, text = line.split("\t")
            written[word].append((part, text))
    return Labels(
        excluded=frozenset(word for group in groups for word in group["words"].split()),
        undefined=frozenset(
            word for group in groups if group.get("undefined") for word in group["words"].split()
        ),
        unfit=re.compile(rf"\b(?:{terms})\b", re.IGNORECASE),
        dropped_senses=senses["senses"],
        written=dict(written),
    )


def _text(name: str) -> str:
    return (HERE / name).read_text(encoding="utf-8")
