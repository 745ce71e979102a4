"""What depends on a word's language and length. The word lists are the dictionary service's."""

import unicodedata
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Lexicon:
    """`language` is a code, and `name` and `length_in_words` are for messages, in English."""

    language: str
    name: str
    alphabet: str
    length: int
    length_in_words: str

    def fold(self, typed: str) -> str:
        """The form in which a word is stored and compared, with one character for each tile."""
        return unicodedata.normalize("NFC", typed.strip()).lower()

    def display(self, word: str) -> str:
        """In capitals, still with one character for each tile: ß would become SS."""
        return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)

    def can_be_played(self, word: str) -> bool:
        """Whether a folded word fits the board and the keyboard."""
        return len(word) == self.length and set(word) <= set(self.alphabet)


ENGLISH = Lexicon("en", "English", "abcdefghijklmnopqrstuvwxyz", 5, "five")
