"""Lists the short words that a Hunspell dictionary accepts. spylls reads one, but only checks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from spylls.hunspell import readers

from sixtries_protocol.game_settings import DRAWN_LENGTHS

LONGEST = max(DRAWN_LENGTHS)
# A spelling, and the flags that say what may be added to it.
Form = tuple[str, set[str]]


class Hunspell:
    """Lower-case words that fit a board, from the `index.aff` and `.dic` in `folder`."""

    def __init__(self, folder: Path) -> None:
        aff, context = readers.read_aff(readers.FileReader(str(folder / "index.aff")))
        source = readers.FileReader(str(folder / "index.dic"), encoding=context.encoding)
        entries = readers.read_dic(source, aff=aff, context=context).words
        self._forbidden = {entry.stem for entry in entries if aff.FORBIDDENWORD in entry.flags}
        # What must keep its case is a symbol or an abbreviation: KMOL, MBAR.
        no_word = {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND, aff.KEEPCASE}
        self._stems: list[Form] = [
            (entry.stem, entry.flags)
            for entry in entries
            if _is_plain(entry.stem) and no_word.isdisjoint(entry.flags)
        ]
        self._incomplete = aff.NEEDAFFIX
        self._prefixes = {flag: _plain_rules(rules) for flag, rules in aff.PFX.items()}
        self._suffixes: dict[str, dict[str, list[Any]]] = defaultdict(dict)
        for flag, rules in aff.SFX.items():
            for rule in _plain_rules(rules):
                self._suffixes[rule.strip].setdefault(flag, []).append(rule)

    def forms(self) -> set[str]:
        """With up to two suffixes and a prefix."""
        return {form for stem in self._stems for form in self._forms(*stem)} - self._forbidden

    def _forms(self, stem: str, flags: set[str]) -> Iterator[str]:
        if len(stem) <= LONGEST:
            if self._incomplete not in flags:
                yield stem
            for form, rule in self._prefixed(stem, flags):
                yield form
                # A prefix may bring suffixes of its own: GRAMMES.
                yield from (longer for longer, _ in self._suffixed(form, rule.flags))
        for form, rule in self._suffixed(stem, flags):
            forms = [second for second, _ in self._suffixed(form, rule.flags)]
            if self._incomplete not in rule.flags:
                forms.append(form)
            yield from forms
            if rule.crossproduct:
                for each in forms:
                    prefixed = self._prefixed(each, flags | rule.flags)
                    yield from (longer for longer, prefix in prefixed if prefix.crossproduct)

    def _suffixed(self, stem: str, flags: set[str]) -> Iterator[tuple[str, Any]]:
        for kept in range(min(len(stem), LONGEST) + 1 if flags else 0):
            if by_flag := self._suffixes.get(stem[kept:]):
                for flag in flags:
                    for rule in by_flag.get(flag, ()):
                        if kept + len(rule.add) <= LONGEST and rule.cond_regexp.search(stem):
                            yield stem[:kept] + rule.add, rule

    def _prefixed(self, word: str, flags: set[str]) -> Iterator[tuple[str, Any]]:
        for flag in flags:
            for rule in self._prefixes.get(flag, ()):
                form = rule.add + word.removeprefix(rule.strip)
                if len(form) <= LONGEST and rule.cond_regexp.search(word):
                    yield form, rule


def _plain_rules(rules: Iterable[Any]) -> list[Any]:
    """Without those that add a hyphen or an apostrophe, which are most."""
    return [rule for rule in rules if not rule.add or _is_plain(rule.add)]


def _is_plain(text: str) -> bool:
    return text.isalpha() and text.islower()
