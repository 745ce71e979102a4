"""The word files that ship, against the labels that they were made with."""

import re

import pytest

from sixtries_dictionary.words import load_words
from tools.words.labels import read_labels

WORDS = load_words()
LABELS = read_labels("en")


def meanings(word):
    return " | ".join(meaning["text"] for meaning in WORDS.meanings.get(word, []))


def test_the_lists_have_their_size_and_form():
    assert 12_500 < len(WORDS.guesses) < 13_500
    assert 1_900 < len(set(WORDS.answers)) == len(WORDS.answers) < 2_200
    assert set(WORDS.answers) < WORDS.guesses
    assert all(re.fullmatch("[a-z]{5}", word) for word in WORDS.guesses)


@pytest.mark.parametrize(
    "words",
    [
        "trace crane robot floor those geese dread added float balsa share shows",
        "abbey babes lever eerie mamma madam",
        "admin cyber intro melee saute emoji",
        "color metre fibre fiber",
    ],
)
def test_words_that_players_try_are_guesses(words):
    assert set(words.split()) <= WORDS.guesses


def test_no_answer_is_excluded_inflected_or_of_one_country():
    unfit = {"bitch", "penis", "gonna", "kylie", "metre", "color", "boats", "asked", "tries"}
    assert (unfit | LABELS.excluded).isdisjoint(WORDS.answers)
    assert unfit | LABELS.excluded <= WORDS.guesses


def test_every_answer_has_one_to_three_meanings():
    assert {len(WORDS.meanings.get(word, [])) for word in WORDS.answers} == {1, 2, 3}


def test_the_written_meanings_are_the_ones_shipped():
    for word, written in LABELS.written.items():
        assert [(m["part_of_speech"], m["text"]) for m in WORDS.meanings[word]] == written


def test_no_meaning_is_unfit_for_a_class():
    assert LABELS.undefined.isdisjoint(WORDS.meanings)
    from_wordnet = WORDS.meanings.keys() - LABELS.written.keys()
    assert [word for word in from_wordnet if LABELS.unfit.search(meanings(word))] == []
    assert "woman" not in meanings("broad")
    assert "gay" not in meanings("fairy")


def test_a_meaning_that_starts_with_a_bracket_keeps_it():
    assert meanings("comet").startswith("(astronomy) ")


@pytest.mark.parametrize(
    ("word", "base"), [("began", "begin"), ("geese", "goose"), ("hoped", "hope"), ("boxes", "box")]
)
def test_an_inflected_word_is_explained_by_its_base(word, base):
    assert meanings(word).startswith(f"(from “{base}”) ")
