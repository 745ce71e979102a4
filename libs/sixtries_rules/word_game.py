"""Five-letter words."""

import unicodedata
from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass

from sixtries_protocol.client_out import WordTry
from sixtries_protocol.errors import Refusal
from sixtries_rules.colours import GREEN, GREY, WORD_LENGTH, colours
from sixtries_rules.games import Verdict


@dataclass(frozen=True, slots=True)
class WordGame:
    dictionary: Container[str]
    answers: Container[str]
    hard: bool

    def judge(self, text: str, answer: str, earlier: Sequence[WordTry]) -> Verdict:
        word = unicodedata.normalize("NFC", text.strip()).lower()
        if len(word) != WORD_LENGTH:
            raise Refusal("wrong_length", "A guess has five letters")
        if word not in self.dictionary and word not in self.answers:
            raise Refusal("not_a_word", "Not a real English word")
        if self.hard:
            for hint in earlier:
                _check_hint_is_used(word, hint)
        marks = colours(word, answer)
        return Verdict(word, WordTry(text=word, colours=marks), marks)

    def shape(self, answer: str) -> None:
        return None


def _check_hint_is_used(word: str, hint: WordTry) -> None:
    tiles = list(zip(hint["text"].upper(), hint["colours"], strict=True))
    typed = word.upper()
    for position, (letter, mark) in enumerate(tiles, 1):
        if mark == GREEN and typed[position - 1] != letter:
            message = f"Letter {position} must be {letter}"
            raise Refusal("hard_mode", message, letter=letter, position=position)
    for letter, count in Counter(letter for letter, mark in tiles if mark != GREY).items():
        if typed.count(letter) < count:
            message = f"The guess must contain {letter}" + (f" {count} times" if count > 1 else "")
            raise Refusal("hard_mode", message, letter=letter, count=count)
