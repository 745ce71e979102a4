import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loadtests.harness.scorer import Board
from loadtests.players.audit import mistakes
from loadtests.players.guessers import PlaceGuesser, WordGuesser, colours
from loadtests.words import likely_answers
from sixtries_rules import colours as server

ANSWER = "trace"
WORDS = WordGuesser()


def board(*texts, at, until=None):
    tries = [{"text": text, "colours": colours(text, ANSWER)} for text in texts]
    return {0: Board(tries, last_guess=(at, until or at + 1))}


def standing(player, place, points, guesses, outcome="solved"):
    puzzles = [{"outcome": outcome, "guesses": guesses}]
    counts = {"points": points, "solved": int(outcome == "solved"), "guesses": guesses}
    return {"player": player, "place": place, "puzzles": puzzles, **counts}


def found(mode, played, *standings):
    return set(mistakes(mode, WORDS, played, {"answers": [ANSWER], "standings": standings}))


PLAYED = {
    "early": board("crane", "react", ANSWER, at=10),
    "sharp": board("crane", ANSWER, at=20),
    "late": board("house", ANSWER, at=30),
    "lost": board(*["house"] * 6, at=40),
}
LOST = standing("lost", 4, 0, 6, "missed")
RIGHT = {
    "marathon": [("sharp", 1, 5, 2), ("late", 2, 5, 2), ("early", 3, 4, 3)],
    "race": [("early", 1, 1, 3), ("sharp", 2, 1, 2), ("late", 3, 1, 2)],
    "survival": [("sharp", 1, 1, 2), ("late", 2, 1, 2), ("early", 3, 1, 3)],
    "blitz": [("early", 1, 7, 3), ("sharp", 2, 7, 2), ("late", 3, 6, 2)],
    "knockout": [("sharp", 1, 1, 2), ("late", 2, 1, 2), ("early", 3, 1, 3)],
}


def right(mode):
    return [*(standing(*line) for line in RIGHT[mode]), copy.deepcopy(LOST)]


@pytest.mark.parametrize("mode", RIGHT)
@pytest.mark.parametrize("field", ["place", "points", "solved", "guesses"])
def test_right_results_pass_and_any_number_that_is_off_by_one_is_found(mode, field):
    assert found(mode, PLAYED, *right(mode)) == set()
    for line in range(len(PLAYED)):
        for by in (-1, 1):
            standings = right(mode)
            standings[line][field] += by
            assert found(mode, PLAYED, *standings), (line, by)


def test_a_wrong_outcome_a_missing_player_and_a_wrong_order_are_found():
    standings = right("race")
    assert found("race", PLAYED, *standings[1:]) == {"the standings do not list the players"}
    assert found("race", PLAYED, *standings[::-1]) == {"the standings are out of order"}
    standings[3]["puzzles"][0]["outcome"] = "skipped"
    assert found("race", PLAYED, *standings) == {"wrong puzzles"}


def test_a_wrong_colour_is_found():
    played = copy.deepcopy(PLAYED)
    played["late"][0].tries[0]["colours"] = "y---g"
    assert found("race", played, *right("race")) == {"a clue does not fit the answer"}


def test_guesses_that_overlapped_may_count_in_either_order_but_not_both_first():
    played = {"a": board(ANSWER, at=1, until=3), "b": board(ANSWER, at=2, until=4)}
    for first, second in ("ab", "ba"):
        assert not found("blitz", played, standing(first, 1, 9, 1), standing(second, 2, 8, 1))
    both = standing("a", 1, 9, 1), standing("b", 1, 9, 1)
    assert found("blitz", played, *both) == {"the bonuses do not add up"}


def test_a_knockout_must_put_out_the_last_quarter_and_nobody_else():
    played = {"a": board(ANSWER, at=1), "b": board(ANSWER, at=3), "c": board(ANSWER, at=5)}

    def found_with(order, points):
        lines = zip(order, (1, 2, 3), points, strict=True)
        return found("knockout", played, *(standing(*line, 1) for line in lines))

    assert not found_with("abc", (1, 1, 0))
    for order, points in [("abc", (1, 1, 1)), ("abc", (1, 0, 0)), ("acb", (1, 1, 0))]:
        assert found_with(order, points) == {"the wrong players went out"}


def test_level_players_must_share_their_place():
    played, (a, b) = {"a": {}, "b": {}}, (standing(name, 1, 0, 0, "unplayed") for name in "ab")
    assert not found("marathon", played, a, b)
    assert found("marathon", played, a, b | {"place": 2}) == {"wrong place"}


@given(*[st.text("abc", min_size=5, max_size=5)] * 2)
def test_the_bots_and_the_server_agree_on_colours(guess, answer):
    assert colours(guess, answer) == server.colours(guess, answer)


@given(st.sampled_from(likely_answers()))
def test_a_bot_guesses_a_word_that_fits_its_clues(answer):
    tries = [{"text": text, "colours": colours(text, answer)} for text in ("crane", "house")]
    guess = WORDS.next_guess(tries)
    assert all(WORDS.is_true(tried, guess) for tried in tries)


def test_a_bot_follows_distances_and_notices_a_wrong_one():
    along_the_equator = {"AA": 0, "BB": 10, "CC": 90}
    guesser = PlaceGuesser({"code": c, "lat": 0, "lon": x} for c, x in along_the_equator.items())
    assert guesser.next_guess([{"place": "AA", "km": 1113}]) == "BB"
    assert guesser.is_true({"place": "AA", "km": 1113}, "BB")
    assert not guesser.is_true({"place": "AA", "km": 1116}, "BB")
