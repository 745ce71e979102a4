"""The coach against an oracle that colours every word with every guess."""

from collections import Counter
from random import Random

import pytest

from sixtries_dictionary.candidates import Candidates
from sixtries_dictionary.coach import CLEARLY, MOST_NAMED, SAMPLE, advise
from sixtries_dictionary.words import load_words
from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import DRAWN_LENGTHS
from sixtries_rules.colours import colours
from sixtries_rules.lexicon import LEXICONS
from sixtries_rules.word_game import WordGame

ENGLISH = load_words().answers


def fitting(words, answer, guesses):
    return [word for word in words if all(colours(g, word) == colours(g, answer) for g in guesses)]


def mean_left(guess, words):
    groups = Counter(colours(guess, word) for word in words)
    return sum(size**2 for size in groups.values()) / len(words)


def hard_mode_takes(guess, answer, earlier, language):
    tries = [{"text": text, "colours": colours(text, answer)} for text in earlier]
    try:
        WordGame({guess}, (), True, LEXICONS[language]).judge(guess, answer, tries)
    except Refusal:
        return False
    return True


def is_clearly_fewer(better, played):
    return better <= played * CLEARLY + 1e-9 and better <= played - 1 + 1e-9


@pytest.mark.parametrize(("language", "length"), [*zip(LEXICONS, DRAWN_LENGTHS, strict=True)])
def test_advice_is_true_and_misses_few_better_guesses(language, length):
    chance, due, given = Random(language), 0, 0
    alphabet = LEXICONS[language].alphabet

    def word_of(letters):
        return "".join(chance.choices(letters, k=length))

    for size in (30, SAMPLE + 60):
        answers = tuple(sorted({word_of(alphabet[-16:]) for _ in range(size)}))
        index = Candidates(answers)
        for hard, listed in ((False, True), (True, True), (False, False), (True, False)):
            answer = chance.choice(answers) if listed else word_of(alphabet[-16:])
            # Few different letters, so that many words stay in play for several tries.
            guesses = tuple(word_of(chance.sample(alphabet, 2)) for _ in range(4))
            everything = sorted({*answers, answer})
            for at, guess in enumerate(guesses):
                earlier = guesses[:at]
                advice = advise(index, answer, guesses[: at + 1], hard)
                before = fitting(everything, answer, earlier)
                after = fitting(before, answer, [guess])
                assert advice.possible == len(after)
                assert len({*advice.remaining} & {*after}) == len(advice.remaining)
                assert len(advice.remaining) == min(MOST_NAMED, len(after))

                allowed = [
                    word
                    for word in answers
                    if not hard or hard_mode_takes(word, answer, earlier, language)
                ]
                played = mean_left(guess, before)
                if advice.better:
                    assert advice.better in allowed
                    assert is_clearly_fewer(mean_left(advice.better, before), played)
                    given += 1
                due += any(is_clearly_fewer(mean_left(word, before), played) for word in allowed)
    assert given >= 0.95 * due > 10


def test_the_advice_does_not_depend_on_which_fitting_word_was_the_answer():
    index = Candidates(ENGLISH)
    alike = fitting(ENGLISH, "catch", ["match"])
    advised = {advise(index, answer, ("match", "fuzzy"), False).better for answer in alike}
    (better,) = advised
    assert len(alike) > 3 and better not in (None, *alike)


def test_a_good_guess_a_solve_and_a_fair_last_try_get_no_better_word():
    index = Candidates(ENGLISH)
    assert advise(index, "fuzzy", ("mamma",), False).better
    assert advise(index, "fuzzy", ("slate",), False).better is None
    assert advise(index, "mamma", ("mamma",), False).better is None
    # A word that tests four first letters at once is of use only while another try is left.
    assert advise(index, "catch", ("match",) * 4 + ("latch",), False).better
    assert advise(index, "catch", ("match",) * 5 + ("latch",), False).better is None
    last = advise(index, "share", ("fuzzy",) * 6, False).better
    assert colours("fuzzy", last) == "-----"
