"""What computer players guess, with the real choosers and word lists."""

import dataclasses
from collections import defaultdict
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loadtests import rivals
from sixtries_dictionary.fitting import UNKNOWN, Knowledge, WordIndex
from sixtries_dictionary.words import Library
from sixtries_geo.atlas import Atlas
from sixtries_geo.room_calls import RoomCalls
from sixtries_protocol.game_settings import GameSettings
from sixtries_protocol.geo import PlaceRequest, RoomPuzzle
from sixtries_rules.bot_plans import Wanted, play_boards
from sixtries_rules.colours import colours
from sixtries_rules.geo_game import GeoGame
from sixtries_rules.lexicon import LEXICONS
from sixtries_rules.rude import is_rude_code

LIBRARY = Library()
UNLISTED = ["zorbu", "kwame", "xhosa", "aoife", "qatar", "nnamd"]


async def test_each_level_is_stronger_than_the_one_below():
    words, places = rivals.words(GameSettings(), 200), await rivals.places(100)
    for course in (places, words):
        easy, medium, hard = [await course.strength(level) for level in rivals.LEVELS]
        assert hard.tries + 0.3 < medium.tries < easy.tries - 0.3
    assert hard.tries <= 3.8 and 4 < medium.tries < 4.6 and 0.12 < easy.missed < 0.28


async def boards_of_one_player(course, level):
    """All in one round, so that nothing differs but the answer."""
    wanted = [Wanted("p2", level, 0, answer) for answer in course.answers]
    return await play_boards(wanted, course.settings, course.game, course.choose, "seed")


@pytest.mark.parametrize("level", rivals.LEVELS)
async def test_any_two_words_that_gave_the_same_colours_get_the_same_next_guess(level):
    english = LIBRARY.words("en", 5)
    answers = [*english.answers[::12], *[*english.guesses][::300], *UNLISTED]
    boards = await boards_of_one_player(rivals.words(GameSettings(custom=True), answers), level)
    following = defaultdict(list)
    for answer, board in zip(answers, boards, strict=True):
        for made, guess in enumerate(board):
            following[tuple(colours(each, answer) for each in board[:made])].append(guess)
    assert all(len(set(guesses)) == 1 for guesses in following.values())
    assert sum(len(guesses) > 1 for guesses in following.values()) > 30


async def test_any_two_places_that_gave_the_same_distances_get_the_same_guesses():
    """No two real places do, so here every answer gives those of Nepal."""
    real = await rivals.places(60)
    nepal = (await RoomCalls(Atlas()).puzzle(PlaceRequest(code="NP"))).tries
    puzzles = dict.fromkeys(["NP", *real.answers], RoomPuzzle(shape="", tries=nepal))
    course = dataclasses.replace(real, answers=[*puzzles], game=GeoGame(puzzles))
    for level in rivals.LEVELS:
        to_nepal, *others = await boards_of_one_player(course, level)
        assert len(to_nepal) > 1
        assert all(board[: len(to_nepal)] == to_nepal[: len(board)] for board in others)


def refusing_loudly(course):
    """The referee would take a refused guess for giving up."""

    class Judge:
        def judge(self, *turn):
            try:
                return course.game.judge(*turn)
            except Exception as error:
                raise AssertionError(turn) from error

    return dataclasses.replace(course, game=Judge())


@pytest.mark.parametrize("language", LEXICONS)
async def test_no_guess_is_refused_in_hard_mode_at_any_length_whatever_the_list(language):
    chance, settings = Random(0), GameSettings(language=language, hard=True, custom=True)
    for letters, level in zip(range(3, 13), rivals.LEVELS * 4, strict=False):
        words = LIBRARY.words(language, letters)
        made_up = ["".join(chance.choices(LEXICONS[language].alphabet, k=letters)) for _ in "abc"]
        usual, rare = words.answers[:200:50], words.guesses.lines[:4000].split()[::200]
        course = rivals.words(settings, [*usual, *rare, *made_up])
        boards = await refusing_loudly(course).boards(level)
        assert all(board and len(set(board)) == len(board) for board in boards)


async def test_a_word_that_no_dictionary_has_can_be_solved_from_its_colours():
    english = LIBRARY.words("en", 5)
    backwards = [word[::-1] for word in english.answers[::40] if word[::-1] not in english.guesses]
    for dictionary in (True, False):
        course = rivals.words(GameSettings(dictionary=dictionary, custom=True), backwards)
        assert 0 < (await refusing_loudly(course).strength("hard")).missed < 1


async def test_a_rude_word_is_not_guessed_on_the_way_to_a_rare_one():
    course = rivals.words(GameSettings(custom=True), ["bucks", "tucks", "mucks", "pucks"] * 10)
    guessed = {guess for board in await course.boards("hard") for guess in board}
    assert not any(map(is_rude_code, guessed - {*LIBRARY.words("en", 5).answers}))


@pytest.mark.parametrize(
    ("language", "rude"),
    [
        ("en", "dildo sluts boner whores"),
        ("es", "joder coños zorra"),
        ("fr", "conne zizis"),
        ("de", "fotze ficke"),
        ("pt", "foder porra"),
    ],
)
async def test_a_rude_word_is_not_guessed_even_when_it_is_the_answer(language, rude):
    assert all(word in LIBRARY.words(language, len(word)).guesses for word in rude.split())
    for level, dictionary in product(rivals.LEVELS, (True, False)):
        settings = GameSettings(language=language, custom=True, dictionary=dictionary)
        boards = await rivals.words(settings, rude.split() * 3).boards(level)
        assert all(board and {*board}.isdisjoint(rude.split()) for board in boards)


SPELLINGS = ["".join(letters) for letters in product("abcd", repeat=4)]


@given(st.sampled_from(SPELLINGS), st.lists(st.sampled_from(SPELLINGS), max_size=3))
def test_what_is_deduced_from_colours_is_what_colouring_every_spelling_gives(answer, guesses):
    tries = [{"text": guess, "colours": colours(guess, answer)} for guess in guesses]
    fitting = [
        word
        for word in SPELLINGS
        if all(colours(each["text"], word) == each["colours"] for each in tries)
    ]
    known = Knowledge("abcd", 4, tries)
    assert [*known.search(WordIndex("\n".join(SPELLINGS) + "\n", 4))] == fitting
    ways = [*known.arrangements(Random(0))]
    assert ways and {known.filled(way, "abcd") for way in ways} <= {*fitting}
    assert UNKNOWN in ways[0] or sorted(ways) == fitting
