"""A room as each format stored it must open whole. Add samples; never change one."""

import json
import re
from pathlib import Path

from redis import Redis

from tests.support.client import Player

SAMPLES = Path(__file__).parent


def restore(stack, sample):
    """Moves its times forward, as if it had been stored just now."""
    with Redis.from_url(stack.settings.redis_url) as redis:
        shift = redis.time()[0] * 1000 - sample["saved_at"]
        fields = {
            field: re.sub(r"(?<=:)\d{13}\b", lambda time: str(int(time[0]) + shift), value)
            for field, value in sample["fields"].items()
        }
        redis.hset(sample["key"], mapping=fields)


async def test_format_1_plays_on(stack):
    sample = json.loads((SAMPLES / "room-1.json").read_text(encoding="utf-8"))
    restore(stack, sample)
    player = await Player(stack.url, sample["admission"]).connect()

    assert (player.room["phase"], player.room["match"], player.room["host"]) == ("playing", 2, "p1")
    assert player.me["history"] == [{"outcome": "solved", "guesses": 2, "answer": "trace"}]
    assert player.me["tries"] == [{"text": "floor", "colours": "--ygy"}]
    await player.until(lambda: len(player.rows) == 3)
    assert [(row["name"], row["points"]) for _, row in sorted(player.rows.items())] == [
        ("=1+1", 0),
        ("مريم", 5),
        ("Projector", 0),
    ]
    assert (await player.get("results.csv")).content == (SAMPLES / "results-1.csv").read_bytes()
    assert (await player.get("review/0")).json()["boards"][1]["tries"][0]["km"] == 3084
    await player.do("guess", id="kept", round=1, text="floor")
    assert (await player.do("guess", id="new", round=1, text="robot"))["me"]["round"] == 2
    assert player.me["history"][1]["guesses"] == 2
