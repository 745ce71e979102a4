"""Words, coloured letter by letter."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass

from sixtries_protocol.calls import Nothing
from sixtries_protocol.client_out import WordTry
from sixtries_protocol.dictionary import GUESS_LIST, GuessList
from sixtries_protocol.errors import Refusal
from sixtries_rules.colours import GREEN, GREY, colours
from sixtries_rules.games import GameData, Source, Verdict
from sixtries_rules.lexicon import ENGLISH, Lexicon
from sixtries_rules.state import Header


def _as_set(reply: GuessList) -> frozenset[str]:
    return frozenset(reply.words)


_GUESSES = Source(GUESS_LIST, lambda language: Nothing(), _as_set)


def build(header: Header, data: GameData) -> "WordGame":
    lexicon = ENGLISH
    guesses = data.get(_GUESSES, [lexicon.language])[lexicon.language]
    return WordGame(guesses, header.answers, header.settings.hard, lexicon)


@dataclass(frozen=True, slots=True)
class WordGame:
    dictionary: Container[str]
    answers: Container[str]
    hard: bool
    lexicon: Lexicon = ENGLISH

    def judge(self, text: str, answer: str, earlier: Sequence[WordTry]) -> Verdict:
        lexicon = self.lexicon
        word = lexicon.fold(text)
        if len(word) != lexicon.length:
            raise Refusal("wrong_length", f"A guess has {lexicon.length_in_words} letters")
        if word not in self.dictionary and word not in self.answers:
            raise Refusal("not_a_word", f"Not a real {lexicon.name} word")
        if self.hard:
            for hint in earlier:
                _check_hint_is_used(word, hint, lexicon)
        marks = colours(word, answer)
        return Verdict(word, WordTry(text=word, colours=marks), marks)

    def shape(self, answer: str) -> None:
        return None


def _check_hint_is_used(word: str, hint: WordTry, lexicon: Lexicon) -> None:
    tiles = list(zip(lexicon.display(hint["text"]), hint["colours"], strict=True))
    typed = lexicon.display(word)
    for position, (letter, mark) in enumerate(tiles, 1):
        if mark == GREEN and typed[position - 1] != letter:
            message = f"Letter {position} must be {letter}"
            raise Refusal("hard_mode", message, letter=letter, position=position)
    for letter, count in Counter(letter for letter, mark in tiles if mark != GREY).items():
        if typed.count(letter) < count:
            message = f"The guess must contain {letter}" + (f" {count} times" if count > 1 else "")
            raise Refusal("hard_mode", message, letter=letter, count=count)
