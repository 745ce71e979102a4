"""Workers that race each other, taken step by step on a real Redis."""

import asyncio
import secrets

import pytest

from sixtries_protocol.client_in import CreateBody, Guess, Hello, JoinBody, Start
from sixtries_protocol.room_in import Act, Sit
from sixtries_room import keys, tokens
from sixtries_room.draft import Draft
from sixtries_room.durability import warn_if_not_durable
from sixtries_room.jobs import Admit, Job
from sixtries_room.records import FORMAT, UnreadableRoom, load_room
from sixtries_room.store import CONFLICT, Store
from sixtries_rules.state import Limits
from sixtries_runtime.redis_connection import connect_redis
from tests.rules.table import Supplies

CODE = "K7QM2"


@pytest.fixture
async def redis(servers):
    client = connect_redis(servers.settings)
    await client.flushall()
    yield client
    await client.aclose()


async def decide(store, *works, members="*", expires_in=60_000):
    now, (values,) = await store.read({CODE: members})
    draft = Draft(CODE, load_room(values, members == "*"), now, Limits(countdown=0))
    for work in works:
        draft.take(Job(work, now + expires_in, None, "g"), Supplies())
    assert not any(outcome.problem or outcome.close for _, outcome in draft.outcomes)
    change = draft.change(lifetime=60_000)
    change.valid_until += 30_000 * (expires_in > 0)  # a slow machine is not what is tested
    return change


def guess(player, text):
    command = Guess(type="guess", id=secrets.token_hex(4), round=0, text=text)
    return Act(code=CODE, player=player, generation=1, command=command)


async def members(store):
    _, (values,) = await store.read({CODE: "*"})
    return load_room(values, whole=True).room.members


@pytest.fixture
async def store(redis):
    """Holds a running game of three."""
    store = Store(redis)
    bodies = [CreateBody(name="Ada"), JoinBody(name="Bo"), JoinBody(name="Cy")]
    works = [Admit(CODE, body, tokens.hash_of(body.name)) for body in bodies]
    for number, body in enumerate(bodies):
        hello = Hello(type="hello", token=body.name)
        works.append(Sit(code=CODE, connection=number, hello=hello, snapshot=False))
    works.append(Act(code=CODE, player="p1", generation=1, command=Start(type="start", id="s")))
    assert await store.commit([await decide(store, *works)]) == [1]
    return store


async def test_two_players_do_not_conflict_and_the_one_stored_first_was_first(store):
    decided_first = await decide(store, guess("p1", "trace"), members="p1")
    stored_first = await decide(store, guess("p2", "trace"), members="p2")
    assert await store.commit([stored_first, decided_first]) == [2, 3]
    solves = {id: member.progress.tally.last_solve for id, member in (await members(store)).items()}
    assert solves == {"p1": (3, 0), "p2": (2, 0), "p3": (0, 0)}


async def test_two_decisions_on_one_player_conflict(store):
    changes = [await decide(store, guess("p1", text), members="p1") for text in ("crane", "floor")]
    assert await store.commit(changes) == [2, CONFLICT]
    assert (await members(store))["p1"].progress.guesses == ("crane",)


@pytest.mark.parametrize("header_first", [True, False])
async def test_a_header_change_and_a_guess_cannot_both_miss_each_other(store, header_first):
    joined = await decide(store, Admit(CODE, JoinBody(name="Di"), "hash"))
    guessed = await decide(store, guess("p1", "crane"), members="p1")
    order = [joined, guessed] if header_first else [guessed, joined]
    assert await store.commit(order) == [2, CONFLICT]


async def test_a_decision_past_its_time_is_not_stored(store):
    late = await decide(store, guess("p1", "crane"), members="p1", expires_in=0)
    assert await store.commit([late]) == [CONFLICT]


async def test_a_guess_decided_just_before_the_deadline_must_be_stored_before_it(store):
    _, (values,) = await store.read({CODE: "p1"})
    loaded = load_room(values, whole=False)
    deadline = loaded.room.header.ends_at
    draft = Draft(CODE, loaded, deadline - 1, Limits())
    draft.take(Job(guess("p1", "crane"), deadline + 5000, None), Supplies())
    assert draft.change(lifetime=1).valid_until == deadline


async def test_scripts_are_loaded_again_after_redis_forgets_them(store, redis):
    await redis.script_flush()
    assert len(await members(store)) == 3


async def test_an_alarm_goes_to_one_worker_and_stays_until_it_is_dealt_with(store, redis):
    await redis.zadd(keys.alarm_set(CODE), {CODE: 1})
    claims = await asyncio.gather(store.claim_alarms(), store.claim_alarms())
    assert sorted(CODE in due for _, _, due in claims) == [False, True]
    assert await redis.zscore(keys.alarm_set(CODE), CODE) > claims[0][0]


async def test_a_room_from_a_newer_release_is_left_alone(store, redis):
    await redis.hset(keys.room_key(CODE), "format", FORMAT + 1)
    with pytest.raises(UnreadableRoom):
        await members(store)


async def test_an_operator_is_told_of_a_redis_that_can_lose_guesses(redis, caplog):
    await warn_if_not_durable(redis)
    assert not caplog.records
    await redis.config_set("appendfsync", "everysec")
    await warn_if_not_durable(redis)
    await redis.config_set("appendfsync", "always")
    assert [(line.setting, line.should_be) for line in caplog.records] == [
        ("appendfsync", "always")
    ]
