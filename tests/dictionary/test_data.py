"""The word files that ship, against the labels that they were made with."""

import re
from pathlib import Path

import pytest

from sixtries_dictionary.draw import draw_for
from sixtries_dictionary.review import Reviewer
from sixtries_dictionary.words import Library
from sixtries_protocol.game_settings import DRAWN_LENGTHS, GameSettings
from sixtries_protocol.puzzles import ReviewRequest
from sixtries_rules.lexicon import LEXICONS
from tools.words.files import DATA, shipped_answers, were_read
from tools.words.labels import read_labels
from tools.words.lists import playable

LIBRARY = Library()
WITH_MEANINGS = ("en", "de", "fr")
# At 4 to 8 letters. A source that goes missing takes a list below these.
LEAST_GUESSES = {
    "en": (5_600, 12_800, 22_800, 34_000, 41_800),
    "es": (3_000, 11_000, 26_000, 53_000, 85_000),
    "fr": (2_200, 7_000, 16_000, 30_000, 45_000),
    "de": (4_100, 10_700, 21_900, 37_700, 59_800),
    "pt": (4_600, 18_200, 47_600, 98_000, 167_000),
}
TRIED = {
    "en": """trace crane robot floor those geese dread added float balsa share shows abbey babes
        lever eerie mamma madam admin cyber intro melee saute emoji color metre fibre fiber
        wifi elven yoyos laggy mochi monday spanish""",
    "es": "dame niños sentarse negarlo pingüino comían árboles",
    "fr": "cœurs étions chevaux mangeait grammes garçons",
    "de": "kürzt Häuser Straßen Fußball gingen schönem",
    "pt": "mãos fizeram lições tênis ténis acção",
}
# Unfit, inflected, or spelled so in only one country.
NO_ANSWERS = {
    "en": "bitch penis rape suicide gonna kylie metre color boats asked tries",
    "es": "pene puta coger culo polla concha droga matar suicidio cerveza idiota casas",
    "fr": "viol porno inceste pute merde bite sexe drogue tuer suicide idiot bière chevaux",
    "de": "Heroin Arsch Hure Penis Nazi Mord Droge Bier Idiot Häuser",
    "pt": "estupro puta porra sexo rapariga bicha droga matar suicídio cerveja idiota casas",
}
each_language = pytest.mark.parametrize("language", LEXICONS)


def lists(language):
    return [LIBRARY.words(language, length) for length in DRAWN_LENGTHS]


def refused(language, spellings):
    folded = map(LEXICONS[language].fold, spellings)
    return [word for word in folded if word not in LIBRARY.words(language, len(word)).guesses]


def senses(word, language="en"):
    found = LIBRARY.words(language, len(word)).meanings_of(word)
    return [(meaning["part_of_speech"], meaning["text"]) for meaning in found]


def meanings(word, language="en"):
    return " | ".join(text for _, text in senses(word, language))


def defined(language):
    texts = (path.read_text(encoding="utf-8") for path in (DATA / language).glob("meanings-*"))
    return {line.partition("\t")[0] for text in texts for line in text.splitlines()}


@each_language
def test_guesses_are_many_sorted_and_of_the_languages_letters(language):
    for words, least in zip(lists(language), LEAST_GUESSES[language], strict=True):
        guesses, tiles = list(words.guesses), f"[{words.lexicon.alphabet}]{{{words.length}}}\n"
        assert len(guesses) >= least
        assert guesses == sorted(set(guesses))
        assert re.sub(tiles, "", words.guesses.lines) == ""


@each_language
def test_answers_are_enough_distinct_when_folded_and_can_be_guessed(language):
    for words in lists(language):
        assert len(words.answers) >= (600 if words.length == 5 else 300)
        assert [word for word in words.answers if word not in words.guesses] == []
    assert sum(len(words.answers) for words in lists(language)) == len(shipped_answers(language))


@each_language
def test_the_answers_are_the_ones_that_were_read(language):
    assert were_read(language, shipped_answers(language))


@pytest.mark.parametrize(
    ("language", "tiles", "spelling"),
    [
        ("es", "cañon", "cañón"),
        ("fr", "coeur", "cœur"),
        ("de", "grösse", "größe"),
        ("pt", "coracao", "coração"),
    ],
)
def test_an_answer_is_played_folded_and_keeps_its_spelling(language, tiles, spelling):
    assert LIBRARY.words(language, len(tiles)).spellings[tiles] == spelling


@each_language
def test_additions_and_words_that_players_try_are_guesses(language):
    additions = playable(read_labels(language).additions, LEXICONS[language])
    assert refused(language, [*TRIED[language].split(), *additions]) == []


@each_language
def test_unfit_words_are_guesses_but_no_answers(language):
    probes = NO_ANSWERS[language].split()
    unfit = playable([*probes, *read_labels(language).excluded], LEXICONS[language])
    assert [word for words in lists(language) for word in words.answers if word in unfit] == []
    assert refused(language, probes) == []


def test_english_keeps_its_five_letter_answers_and_the_excluded_as_guesses():
    assert len(LIBRARY.words("en", 5).answers) == 1_955
    assert refused("en", (word for word in read_labels("en").excluded if len(word) == 5)) == []


@each_language
def test_every_answer_has_a_meaning_or_none_has(language):
    counts = {len(senses(word, language)) for words in lists(language) for word in words.answers}
    assert counts == {"en": {1, 2, 3}, "de": {1}, "fr": {1}}.get(language, {0})


@pytest.mark.parametrize("language", WITH_MEANINGS)
def test_meanings_are_the_written_ones_or_pass_the_filter(language):
    labels, fold = read_labels(language), LEXICONS[language].fold
    written = {fold(word): its for word, its in labels.written.items()}
    assert {word: senses(word, language) for word in written} == written
    assert labels.undefined.isdisjoint(defined(language))
    from_source = defined(language) - written.keys()
    assert [word for word in from_source if labels.unfit.search(meanings(word, language))] == []
    assert [word for word in from_source if not meanings(word, language)] == []


def test_a_sense_that_insults_is_left_out():
    assert "woman" not in meanings("broad")
    assert "gay" not in meanings("fairy")


def test_a_meaning_that_starts_with_a_bracket_keeps_it():
    assert meanings("comet").startswith("(astronomy) ")


@pytest.mark.parametrize(
    ("word", "base"), [("began", "begin"), ("geese", "goose"), ("hoped", "hope"), ("boxes", "box")]
)
def test_an_inflected_word_is_explained_by_its_base(word, base):
    assert meanings(word).startswith(f"(from “{base}”) ")


def test_a_blocked_word_goes_in_any_spelling():
    words = Library(frozenset({"COEUR", "elève"})).words("fr", 5)
    assert set(LIBRARY.words("fr", 5).answers) - set(words.answers) == {"coeur", "eleve"}


async def test_a_file_is_read_once_and_only_when_it_is_needed(monkeypatch):
    read, read_text = [], Path.read_text

    def recording(path, *args, **options):
        read.append(f"{path.parent.name}/{path.name}")
        return read_text(path, *args, **options)

    monkeypatch.setattr(Path, "read_text", recording)
    library = Library()
    for _ in range(2):
        draw_for(library, GameSettings(language="de", letters=6), [])
    assert read == ["de/answers-6.txt"]
    for _ in range(2):
        request = ReviewRequest(language="de", answer="garten", boards=[["schule"]])
        await Reviewer(library).review(request)
        assert "schule" in library.words("de", 6).guesses
    assert read == ["de/answers-6.txt", "de/meanings-6.tsv", "de/guesses-6.txt"]
