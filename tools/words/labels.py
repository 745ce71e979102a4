"""The judgements that are kept in a language's folder. A file that is absent counts as empty.

additions.txt         valid guesses that the sources lack; # starts a comment
familiar.txt          words that children know, for a recipe to add to those that are frequent
excluded.toml         groups of `reason` and `words` that are never answers, in any accents;
                      with `undefined = true` they get no meaning either
unfit_senses.toml     `terms` that rule out any sense, and `senses`: phrases that do so by word
written_meanings.tsv  word, part of speech and text; these replace the source's
"""

import re
import tomllib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
LANGUAGES = sorted(path.parent.name for path in HERE.glob("*/recipe.py"))


@dataclass(frozen=True)
class Labels:
    additions: frozenset[str]
    familiar: frozenset[str]
    excluded: frozenset[str]
    undefined: frozenset[str]
    unfit: re.Pattern[str]
    dropped_senses: dict[str, list[str]]
    written: dict[str, list[tuple[str, str]]]


def read_labels(language: str) -> Labels:
    def text(name: str) -> str:
        path = HERE / language / name
        return path.read_text(encoding="utf-8") if path.exists() else ""

    groups = tomllib.loads(text("excluded.toml")).values()
    senses = tomllib.loads(text("unfit_senses.toml"))
    terms = "|".join(senses.get("terms", "").split()).replace("*", r"\w*").replace("_", " ")
    written = defaultdict(list)
    for line in text("written_meanings.tsv").splitlines():
        if not line.startswith("#"):
            word, part, meaning = line.split("\t")
            written[word].append((part, meaning))
    return Labels(
        additions=frozenset(re.sub("#.*", "", text("additions.txt")).split()),
        familiar=frozenset(re.sub("#.*", "", text("familiar.txt")).split()),
        excluded=frozenset(word for group in groups for word in group["words"].split()),
        undefined=frozenset(
            word for group in groups if group.get("undefined") for word in group["words"].split()
        ),
        unfit=re.compile(rf"\b(?:{terms or '(?!)'})\b", re.IGNORECASE),
        dropped_senses=senses.get("senses", {}),
        written=dict(written),
    )
