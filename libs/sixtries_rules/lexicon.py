"""What depends on a word's language. The word lists are the dictionary service's."""

import unicodedata
from dataclasses import dataclass
from string import ascii_lowercase

from sixtries_protocol.game_settings import WordLanguage

_TWO_TILES = {"ß": "ss", "œ": "oe", "æ": "ae"}


@dataclass(frozen=True, slots=True)
class Lexicon:
    """`name` is for messages, in English.

    A language that `has_accents` drops them, except from the letters of its `alphabet` and those
    that it `lacks`: a Spanish NIÑO in a German room is a mistake to report, not the word NINO.
    """

    language: WordLanguage
    name: str
    alphabet: str = ascii_lowercase
    lacks: str = ""
    has_accents: bool = True

    def fold(self, typed: str) -> str:
        """The form in which a word is stored and compared, with one character for each tile."""
        text = typed.strip().lower()
        if text.isascii():
            return text
        text = unicodedata.normalize("NFC", text)
        return "".join(map(self._tiles_for, text)) if self.has_accents else text

    def _tiles_for(self, letter: str) -> str:
        if letter in self.alphabet or letter in self.lacks:
            return letter
        plain = unicodedata.normalize("NFD", letter)[0]
        return plain if plain in ascii_lowercase else _TWO_TILES.get(letter, letter)

    def display(self, word: str) -> str:
        """In capitals, still with one character for each tile."""
        return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)

    def foreign_letter(self, word: str) -> str | None:
        """The first character of a folded word that is not on this language's keyboard."""
        return word.lstrip(self.alphabet)[:1] or None


ENGLISH = Lexicon("en", "English", has_accents=False)
LEXICONS: dict[WordLanguage, Lexicon] = {
    lexicon.language: lexicon
    for lexicon in (
        ENGLISH,
        Lexicon("es", "Spanish", ascii_lowercase + "ñ", lacks="äö"),
        Lexicon("fr", "French"),
        Lexicon("de", "German", ascii_lowercase + "äöü", lacks="ñ"),
        Lexicon("pt", "Portuguese"),
    )
}
