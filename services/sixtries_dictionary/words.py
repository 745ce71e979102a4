"""The word lists and meanings that ship with the package. Each file is read on first use."""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

from sixtries_protocol.client_out import Meaning
from sixtries_protocol.game_settings import WordLanguage
from sixtries_rules.lexicon import LEXICONS, Lexicon
from sixtries_rules.word_list import WordList


@dataclass(frozen=True)
class Words:
    """Those of one language and length. A `blocked` word is no answer, but still a guess."""

    lexicon: Lexicon
    length: int
    blocked: frozenset[str]

    @cached_property
    def guesses(self) -> WordList:
        return WordList(self._text("guesses", "txt"))

    @cached_property
    def spellings(self) -> dict[str, str]:
        """The true spelling of each answer, by its folded form."""
        fold = self.lexicon.fold
        blocked = {fold(word) for word in self.blocked}
        spelled = {fold(word): word for word in self._text("answers", "txt").split()}
        return {word: spelling for word, spelling in spelled.items() if word not in blocked}

    @cached_property
    def answers(self) -> tuple[str, ...]:
        return tuple(self.spellings)

    @cached_property
    def rude(self) -> frozenset[str]:
        """Valid guesses that a computer player never makes."""
        listed = [*self._file("rude.txt").split(), *map(self.lexicon.fold, self.blocked)]
        return frozenset(word for word in listed if len(word) == self.length)

    def meanings_of(self, word: str) -> list[Meaning]:
        """Searches the file's text, which takes a tenth of the memory of a table."""
        found, start, text = [], f"\n{word}\t", self._meanings
        at = text.find(start)
        while at >= 0 and text.startswith(start, at):
            end = text.index("\n", at + 1)
            part_of_speech, meaning = text[at + len(start) : end].split("\t")
            found.append(Meaning(part_of_speech=part_of_speech, text=meaning))
            at = end
        return found

    @cached_property
    def _meanings(self) -> str:
        return "\n" + self._text("meanings", "tsv")

    def _text(self, kind: str, ending: str) -> str:
        return self._file(f"{kind}-{self.length}.{ending}")

    def _file(self, name: str) -> str:
        path = files(__package__) / "data" / self.lexicon.language / name
        return path.read_text(encoding="utf-8") if path.is_file() else ""


def load_words(
    blocked: frozenset[str] = frozenset(), language: WordLanguage = "en", length: int = 5
) -> Words:
    return Words(LEXICONS[language], length, blocked)


class Library:
    def __init__(self, blocked: frozenset[str] = frozenset()) -> None:
        self._load = cache(lambda language, length: load_words(blocked, language, length))

    def words(self, language: WordLanguage, length: int) -> Words:
        return self._load(language, length)
