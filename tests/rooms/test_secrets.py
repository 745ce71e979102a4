"""Every byte that a member receives is recorded and searched."""

import json
import re

import pytest
from redis import Redis

from tests.support.client import Player, call

GAMES = {
    "word": (["abbey", "lever", "dread"], {"Ada": "jumpy", "Bo": "vixen"}),
    "geo": (["MN", "FJ", "PE"], {"Ada": "EG", "Bo": "JP"}),
}
PLACE_NAMES = {"MN": "Mongolia", "FJ": "Fiji", "PE": "Peru", "EG": "Egypt", "JP": "Japan"}


def told(texts, secret):
    everything = re.sub(r'"shape":"[^"]*"', "", "\n".join(texts))
    return re.search(rf"\b({secret}|{PLACE_NAMES.get(secret, secret)})\b", everything, re.I)


async def everything_available_to(player):
    """Its frames so far, a fresh state, and whatever the room's routes will give it."""
    await player.connect()
    responses = [await player.get(path) for path in ("results.csv", "review/0", "review/1")]
    responses.append(await call(player.url, "GET", f"/api/rooms/{player.code}"))
    return player.received + [f"{response.headers} {response.text}" for response in responses]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("mode", ["marathon", "race", "survival", "blitz"])
@pytest.mark.parametrize("reveal", ["each", "end"])
async def test_nobody_gets_an_answer_early_or_a_rivals_guess(stack, game, mode, reveal):
    answers, wrong = GAMES[game]
    settings = {"game": game, "mode": mode, "reveal": reveal, "answers": answers}
    teacher = await Player.host(stack.url, "Ms Hill", playing=False, **settings)
    projector = await teacher.guest("Projector", playing=False)
    ada, bo, quitter = [await teacher.guest(name) for name in ("Ada", "Bo", "Quitter")]
    await teacher.start()
    await projector.do("show_grids")
    await ada.guess(wrong["Ada"], answers[0])
    await bo.guess(wrong["Bo"])
    await quitter.do("skip", round=0)
    late = await teacher.guest("Late")

    skip_shows_it = mode != "blitz" and reveal == "each"
    allowed = {ada: [wrong["Ada"], answers[0]], bo: [wrong["Bo"]], quitter: answers[:skip_shows_it]}
    for member in (teacher, projector, ada, bo, quitter, late):
        await member.until(lambda m=member: m.rows.get(bo.id, {}).get("latest"))
        await member.disconnect()
        texts = await everything_available_to(member)
        known = [secret for secret in [*wrong.values(), *answers] if told(texts, secret)]
        assert known == allowed.get(member, [])
        if member not in (ada, bo):
            assert not told(texts, "km|miles|direction|proximity|text")
    assert not any(message.get("me", {}).get("shape") for message in projector.messages)

    await teacher.do("end")
    await projector.results()
    texts = await everything_available_to(projector)
    assert all(told(texts, secret) for secret in [*wrong.values(), *answers])


async def test_tokens_are_stored_hashed_and_neither_they_nor_answers_are_logged(stack):
    host = await Player.host(stack.url, answers=["quirk", "fjord"])
    await host.start()
    await host.guess("quirk")
    await host.do("lock", id='two\nlines "quoted"', locked=True)
    secret = host.token.partition(".")[2]
    with Redis.from_url(stack.settings.redis_url) as redis:
        (key,) = redis.keys(f"*{host.code}*")
        assert secret not in str(redis.hgetall(key))
        assert 0 < redis.ttl(key) <= 24 * 3600
    await host.do("lock", locked=False)
    logs = stack.logs()
    assert not any(word in logs for word in (secret, "quirk", "fjord"))
    lines = [json.loads(line) for line in logs.splitlines() if host.code in line]
    assert 'two\nlines "quoted"' in [line.get("command_id") for line in lines]
