"""The daily word: its order in a real store, the service on a real bus, and its routes."""

import asyncio
import json
from contextlib import asynccontextmanager
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

import pytest

from sixtries_dictionary.daily_order import WordOrder
from sixtries_dictionary.service import running
from sixtries_dictionary.words import Library
from sixtries_protocol.calls import Nothing
from sixtries_protocol.daily_word import GUESSES, PUZZLE, REVIEW
from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import GameSettings
from sixtries_protocol.puzzles import PUZZLE_CALLS
from sixtries_runtime import metrics
from sixtries_runtime.redis_connection import connect_redis
from sixtries_runtime.service import Context
from tests.dictionary.pinning import pin_word
from tests.support.client import call
from tests.support.stack import Stack, until

LIBRARY = Library(frozenset())
NOW = datetime(2026, 11, 7, 12, tzinfo=UTC)
TODAY = "2026-11-07"
DAYS = [date(2026, 11, 1) + timedelta(days) for days in range(30)]
MISSES = ["about", "other", "which", "their", "there", "first"]


@pytest.fixture
async def store(servers):
    async with connect_redis(servers.settings) as redis:
        await redis.flushall()
        yield redis


@asynccontextmanager
async def dictionary(servers, **settings):
    """The service in this process, at noon on TODAY. Yields `ask(call, **fields)`."""
    bus = await servers.bus()
    context = Context(servers.settings.model_copy(update=settings), bus, "test")

    async def ask(call, **fields):
        await context.ready(Nothing())
        request = call.request(**{"language": "en", "date": TODAY} | fields)
        return await bus.request(call, request, timeout=20)

    async with running(context, NOW.timestamp):
        yield ask
        await bus.stop_taking_work()
    await bus.close()


async def refusal_of(asking):
    with pytest.raises(Refusal) as raised:
        await asking
    return raised.value.code, raised.value.problem.get("details", {})


async def test_instances_agree_and_a_served_word_outlasts_its_place_in_the_list(store):
    async def ask(days, library=LIBRARY):
        order = WordOrder(store, "en", library)
        return {day: await order.answer(day) for day in days}

    first, second = await asyncio.gather(ask(DAYS), ask(DAYS[::-1]))
    assert first == second
    assert len(set(first.values())) == len(DAYS)
    assert await ask(DAYS, Library(frozenset(first.values()))) == first


async def test_a_short_list_goes_round_without_a_word_twice_running(store):
    answers = LIBRARY.words("en", 5).answers
    order = WordOrder(store, "en", Library(frozenset(answers[3:])))
    served = [await order.answer(day) for day in DAYS]
    assert set(served) <= set(answers[:3])
    assert all(word != following for word, following in pairwise(served))


async def test_version_1_of_the_stored_order_is_read(store):
    await store.set("sixtries:{word_de}:v1:secret", "07" * 32)
    await store.hset("sixtries:{word_de}:v1:daily", TODAY, "groß")
    order = WordOrder(store, "de", LIBRARY)
    assert await order.answer(date.fromisoformat(TODAY)) == "groß"
    assert (await order.secret()).key == b"\x07" * 32


async def test_each_language_has_its_own_secret_before_anybody_plays(servers, store):
    async def secrets():
        return set(await store.mget(await store.keys("sixtries:{word_*}:v1:secret") or ["none"]))

    async def all_stored():
        return len(await secrets()) == 5

    async with dictionary(servers):
        await until(all_stored, "five different secrets")


async def test_a_word_that_has_left_the_lists_is_still_played_and_spelled(servers, store):
    pin_word(servers, "de", TODAY, "züßx")
    async with dictionary(servers) as ask:
        judged = await ask(GUESSES, language="de", guesses=["APFEL", "Zu\u0308ßx"])
    assert judged.model_dump() == {
        "tries": [{"text": "apfel", "colours": "-----"}, {"text": "züssx", "colours": "ggggg"}],
        "status": "won",
        "answer": {"word": "züssx", "spelling": "züßx", "meanings": []},
    }


async def test_the_answer_and_the_review_wait_for_the_end(servers, store):
    pin_word(servers, "en", TODAY, "crane")
    async with dictionary(servers) as ask:
        puzzle = json.loads((await ask(PUZZLE)).text)
        assert puzzle == {"number": 7, "date": TODAY, "letters": 5}
        playing = await ask(GUESSES, guesses=MISSES[:5])
        assert (playing.status, playing.answer) == ("playing", None)
        assert await refusal_of(ask(REVIEW, guesses=MISSES[:5])) == ("wrong_phase", {})

        lost = await ask(GUESSES, guesses=MISSES)
        assert (lost.status, lost.answer.word) == ("lost", "crane")
        assert lost.answer.meanings
        review = await ask(REVIEW, guesses=MISSES)
    assert review.tries == lost.tries
    assert review.possible[0] == len(LIBRARY.words("en", 5).answers)
    assert "crane" in review.remaining[-1]


async def test_the_review_of_a_hard_round_advises_only_what_hard_mode_takes(servers, store):
    pin_word(servers, "en", TODAY, "catch")
    guesses = ["match", "latch", "catch"]
    async with dictionary(servers) as ask:
        easy, hard = [await ask(REVIEW, guesses=guesses, hard=hard) for hard in (False, True)]
    assert not easy.better[1].endswith("atch")
    assert hard.better[1] is None


async def test_refusals_name_their_cause_and_their_guess(servers, store):
    pin_word(servers, "en", TODAY, "crane")
    second = {"field": "guesses.1"}
    cases = [
        (["zzzzz", "about"], "not_a_word", {"field": "guesses.0"}),
        (["about", "cat"], "wrong_length", second | {"letters": 5}),
        (["about", "cranж"], "not_a_word", second | {"reason": "letter", "letter": "Ж"}),
        (["about", "ABOUT"], "invalid", second),
        (["crane", "about"], "invalid", second),
        (["about", "which"], "hard_mode", second | {"letter": "A", "count": 1}),
    ]
    async with dictionary(servers) as ask:
        for guesses, *refused in cases:
            assert await refusal_of(ask(GUESSES, guesses=guesses, hard=True)) == (*refused,)
        assert len((await ask(GUESSES, guesses=["about", "which"])).tries) == 2
        for day, reason in {"2026-11-09": "future", "2026-10-31": "expired"}.items():
            assert await refusal_of(ask(PUZZLE, date=day)) == ("no_such_puzzle", {"reason": reason})


async def test_without_a_store_rooms_are_served_and_known_days_play_on(tmp_path):
    draw = PUZZLE_CALLS["word"].draw
    with Stack(tmp_path).start(services=()) as servers:
        async with dictionary(servers) as ask:
            await ask(PUZZLE)
            servers.one("redis").kill()
            assert (await ask(GUESSES, guesses=["about"])).tries
        async with dictionary(servers) as ask:
            await until(lambda: not metrics.counters()["daily_store_up"], "the store to be missed")
            assert (await ask(draw, settings=GameSettings())).answers
        async with dictionary(servers, redis_url="") as ask:
            assert (await ask(draw, settings=GameSettings())).answers
            with pytest.raises(Refusal, match="set SIXTRIES_REDIS_URL"):
                await ask(PUZZLE)


async def test_the_routes(stack):
    today = datetime.now(UTC).date()
    route = f"/api/words/daily/{today}"
    puzzle = await call(stack.url, "GET", f"{route}?language=de")
    number = (today - date(2026, 10, 31)).days
    assert puzzle.json() == {"number": number, "date": str(today), "letters": 5}

    # Plurals, which are never answers.
    misses = ["hunde", "bäume", "autos", "jahre", "sofas", "zelte"]
    judged = await call(stack.url, "POST", f"{route}/guesses?language=de", json={"guesses": misses})
    assert judged.headers["cache-control"] == "no-store"
    winning = {"guesses": [judged.json()["answer"]["spelling"].upper()]}
    won = await call(stack.url, "POST", f"{route}/guesses?language=de", json=winning)
    assert (judged.json()["status"], won.json()["status"]) == ("lost", "won")

    for method, path, body, *refused in [
        ("GET", f"{route}?language=it", None, 422, "invalid"),
        ("GET", "/api/words/daily/2026-02-30", None, 422, "invalid"),
        ("GET", f"/api/words/daily/{today + timedelta(3)}", None, 404, "no_such_puzzle"),
        ("GET", f"/api/words/daily/{today - timedelta(34)}", None, 404, "no_such_puzzle"),
        ("POST", f"{route}/guesses", {"guesses": ["zzzzz"]}, 422, "not_a_word"),
        ("POST", f"{route}/guesses", {"guesses": []}, 422, "invalid"),
        ("POST", f"{route}/guesses", {"guesses": [*MISSES, "crane"]}, 422, "invalid"),
        ("POST", f"{route}/review?language=de", {"guesses": misses[:5]}, 409, "wrong_phase"),
    ]:
        answer = await call(stack.url, method, path, json=body)
        assert [answer.status_code, answer.json()["code"]] == refused, path
