"""The dictionary service as a process on a real bus."""

from contextlib import asynccontextmanager

import pytest

from sixtries_dictionary.words import load_words
from sixtries_protocol.calls import Nothing, readiness
from sixtries_protocol.dictionary import GUESS_LINES, GUESS_LIST, GuessLinesRequest
from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import DRAWN_LENGTHS, GameSettings
from sixtries_protocol.puzzles import PUZZLE_CALLS, DrawRequest, ListRequest, ReviewRequest
from sixtries_rules.colours import colours
from sixtries_rules.lexicon import LEXICONS
from tests.support.stack import Stack

CALLS = PUZZLE_CALLS["word"]
WORDS = load_words()
PATIENCE = 30


@asynccontextmanager
async def connected(stack):
    bus = await stack.bus()
    try:
        await bus.request(readiness("dictionary"), Nothing(), PATIENCE)
        yield lambda call, request: bus.request(call, request, PATIENCE)
    finally:
        await bus.close()


@pytest.fixture(scope="module")
def dictionary(tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("dictionary")).start(["dictionary"]) as running:
        yield running
        assert "Traceback" not in running.logs()


@pytest.fixture
async def ask(dictionary):
    async with connected(dictionary) as request:
        yield request


async def drawn(ask, avoid=(), **settings):
    request = DrawRequest(settings=GameSettings(**settings), avoid=avoid)
    return (await ask(CALLS.draw, request)).answers


async def test_the_guess_list_is_whole(ask):
    assert (await ask(GUESS_LIST, Nothing())).words == list(WORDS.guesses)


@pytest.mark.parametrize("language", LEXICONS)
async def test_every_list_crosses_the_bus_whole_and_draws_true_spellings(ask, language):
    for length in DRAWN_LENGTHS:
        words = load_words(language=language, length=length)
        reply = await ask(GUESS_LINES, GuessLinesRequest(language=language, letters=length))
        assert reply.lines == words.guesses.lines != ""
        answers = await drawn(ask, language=language, letters=length, puzzles=50)
        assert set(answers) < set(words.spellings.values())


async def test_a_draw_is_as_long_as_the_game_and_never_the_same(ask):
    first, second = await drawn(ask, puzzles=50), await drawn(ask, puzzles=50)
    assert len(set(first)) == 50
    assert set(first) < set(WORDS.answers)
    assert first != second
    assert len(await drawn(ask, mode="blitz", rounds=7)) == 7


async def test_words_to_avoid_are_drawn_only_when_the_others_run_out(ask):
    fresh, used = set(WORDS.answers[:3]), WORDS.answers[3:]
    assert set(await drawn(ask, used, puzzles=3)) == fresh
    longer = set(await drawn(ask, used, puzzles=10))
    assert len(longer) == 10
    assert fresh < longer


async def test_blocked_words_are_never_drawn_but_can_be_guessed(tmp_path):
    blocked = tmp_path / "blocked.txt"
    blocked.write_text("\n".join(WORDS.answers[2:]).upper())
    stack = Stack(tmp_path, {"SIXTRIES_BLOCKED_WORDS_FILE": str(blocked)})
    with stack.start(["dictionary"]):
        async with connected(stack) as ask:
            assert set(await drawn(ask, puzzles=2)) == set(WORDS.answers[:2])
            assert WORDS.answers[2] in (await ask(GUESS_LIST, Nothing())).words
            with pytest.raises(Refusal) as refused:
                await drawn(ask, puzzles=3)
    assert refused.value.code == "invalid"
    assert refused.value.problem["details"] == {"reason": "too_few", "available": 2}


async def test_a_review_has_colours_counts_and_meanings(ask):
    review = await ask(CALLS.review, ReviewRequest(answer="trace", boards=[["crane", "trace"], []]))
    fitting = sum(colours("crane", word) == "ygg-g" for word in WORDS.answers)
    assert review.boards[0].tries == [
        {"text": "crane", "colours": "ygg-g"},
        {"text": "trace", "colours": "ggggg"},
    ]
    everything = len(WORDS.answers)
    assert [board.possible for board in review.boards] == [[everything, fitting, 1], [everything]]
    assert review.meanings == WORDS.meanings_of("trace") != []


async def test_a_hosts_own_word_counts_as_possible(ask):
    review = await ask(CALLS.review, ReviewRequest(answer="zzyzx", boards=[["zzyzx"]]))
    assert review.boards[0].possible == [len(WORDS.answers) + 1, 1]
    assert review.meanings == []


async def test_a_review_of_a_word_of_another_length_is_refused(ask):
    with pytest.raises(Refusal, match="“cat” does not have 5 letters"):
        await ask(CALLS.review, ReviewRequest(answer="trace", boards=[["cat"]]))


async def test_a_pasted_list_is_read(ask):
    reading = await ask(CALLS.read_list, ListRequest(answers="Words\r\nCrane\r\nzebr\r\n"))
    assert [item.answer for item in reading.items] == ["crane"]
    assert [(problem.kind, problem.text, problem.suggestions) for problem in reading.problems] == [
        ("header", "Words", []),
        ("unknown", "zebr", ["zebra"]),
    ]
