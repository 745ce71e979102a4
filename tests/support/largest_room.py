"""The largest room that the limits allow, written straight to the store near its game's end."""

import random
from string import ascii_lowercase

from msgspec.structs import replace

from sixtries_protocol.room_out import gateway_name
from sixtries_protocol.scoring import Tally
from sixtries_room import keys, records
from sixtries_rules.state import Board, Member, Progress, Seat
from tests.support.client import Player

MEMBERS, PUZZLES, LETTERS = 2000, 50, 12


async def host_of_largest_room(stack):
    """Everybody else is away, has a long name, and has closed every board but the last."""
    chance = random.Random(1)
    words = ["".join(chance.choices(ascii_lowercase, k=LETTERS)) for _ in range(5000)]
    host = await Player.host(stack.url, letters="any", answers=words[:PUZZLES], minutes=60)
    await host.start()
    wrong = [" ".join(chance.choices(words[PUZZLES:], k=6)) for _ in range(5000)]

    def member(number):
        boards = tuple(Board("missed", 6, each) for each in chance.choices(wrong, k=PUZZLES - 1))
        name = "".join(chr(chance.randrange(0x20000, 0x2A000)) for _ in range(20))
        seat = Seat(0, 1, gateway_name("gone"), number)
        progress = Progress(1, boards, tally=Tally(guesses=6 * len(boards)))
        return Member(f"p{number}", name, f"hash {number}", True, seat, progress)

    fields = {f"p{n}": f"1 {records.dump(member(n), 1)}" for n in range(2, MEMBERS + 1)}
    with stack.redis() as redis:
        key = keys.room_key(host.code)
        stored = redis.hmget(key, ["format", "number", "announced", "header"])
        header = replace(records.load_room(stored, whole=False).room.header, arrivals=MEMBERS)
        number = redis.hincrby(key, "number")
        redis.hset(key, mapping=fields | {"header": f"{number} {records.dump(header, number)}"})
    await host.until(lambda: len(host.rows) == MEMBERS, timeout=60)
    return host
