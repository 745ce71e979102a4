"""Words, coloured letter by letter."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

from sixtries_protocol.calls import Nothing
from sixtries_protocol.client_out import WordTry
from sixtries_protocol.dictionary import GUESS_LINES, GUESS_LIST, GuessLinesRequest
from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import DRAWN_LENGTHS, OWN_LENGTHS, GameSettings
from sixtries_rules.colours import GREEN, GREY, colours
from sixtries_rules.games import Game, GameData, Source, Verdict
from sixtries_rules.lexicon import ENGLISH, LEXICONS, Lexicon
from sixtries_rules.state import Header
from sixtries_rules.word_list import WordList

_NUMBERS = ("three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_IN_WORDS = dict(zip(OWN_LENGTHS, _NUMBERS, strict=True))


def _lines_request(key: str) -> GuessLinesRequest:
    language, letters = key.split()
    return GuessLinesRequest.model_validate({"language": language, "letters": letters})


_GUESSES = Source(GUESS_LINES, _lines_request, lambda reply: WordList(reply.lines))
_DEFAULT_GUESSES = Source(GUESS_LIST, lambda _: Nothing(), lambda reply: frozenset(reply.words))


def build(header: Header, data: GameData) -> "WordGame":
    settings = header.settings
    lexicon = LEXICONS[settings.language]
    return WordGame(_dictionary(settings, data), header.answers, settings.hard, lexicon)


def answer_for(spelling: str, settings: GameSettings) -> str:
    return LEXICONS[settings.language].fold(spelling)


def shown(game: Game, header: Header, round: int) -> tuple[str | None, None]:
    return game.shape(header.answers[round]), None


def letters_in(answer: str) -> int:
    return len(answer)


def _dictionary(settings: GameSettings, data: GameData) -> Container[str]:
    language, letters = settings.language, settings.letters
    if not settings.dictionary:
        return Dictionary(LEXICONS[language], {})
    if (language, letters) == ("en", 5):
        return data.get(_DEFAULT_GUESSES, [language])[language]
    lengths = DRAWN_LENGTHS if letters == "any" else [letters]
    lists = data.get(_GUESSES, [f"{language} {each}" for each in lengths])
    return Dictionary(LEXICONS[language], lists)


@dataclass(frozen=True, slots=True)
class Dictionary:
    """Takes any letters of the alphabet where it has no list of that length."""

    lexicon: Lexicon
    lists: Mapping[str, WordList]

    def __contains__(self, word: object) -> bool:
        listed = self.lists.get(f"{self.lexicon.language} {len(str(word))}")
        return word in listed if listed else not self.lexicon.foreign_letter(str(word))


@dataclass(frozen=True, slots=True)
class WordGame:
    dictionary: Container[str]
    answers: Container[str]
    hard: bool
    lexicon: Lexicon = ENGLISH

    def judge(self, text: str, answer: str, earlier: Sequence[WordTry]) -> Verdict:
        lexicon = self.lexicon
        word, letters = lexicon.fold(text), len(answer)
        if len(word) != letters:
            message = f"A guess has {_IN_WORDS.get(letters, letters)} letters"
            raise Refusal("wrong_length", message, letters=letters)
        if word not in self.dictionary and word not in self.answers:
            raise _not_a_word(word, lexicon)
        if self.hard:
            for hint in earlier:
                _check_hint_is_used(word, hint, lexicon)
        marks = colours(word, answer)
        return Verdict(word, WordTry(text=word, colours=marks), marks)

    def shape(self, answer: str) -> None:
        return None


def _not_a_word(word: str, lexicon: Lexicon) -> Refusal:
    if foreign := lexicon.foreign_letter(word):
        letter = lexicon.display(foreign)
        message = f"{lexicon.name} has no letter “{letter}”"
        return Refusal("not_a_word", message, reason="letter", letter=letter)
    return Refusal("not_a_word", f"Not a real {lexicon.name} word")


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
