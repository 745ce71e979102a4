"""What the big room does. Each case starts in its lobby or at the results of another."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import product

from loadtests.crowd.member import Member
from loadtests.crowd.room import Crowd
from loadtests.words import likely_answers

LARGEST_SHAPES = ["CA", "AX", "GL", "NO", "TF", "AQ", "GR", "RU", "US", "CL", "GB", "ID", "PH"]
PLACES = [*LARGEST_SHAPES, "IS", "AU"]
LONG_WORDS = ["".join(ends) + "abcdefghij" for ends in product("klmnopqrst", "uvwxy")]
CLASS_SIZE, SERIES_GAMES = 200, 31


async def names(crowd: Crowd) -> None:
    await crowd.back_to_lobby()
    for naming in ("generated", "typed"):
        await crowd.host.do("configure", settings={"names": naming})


async def shapes(crowd: Crowd) -> None:
    """Everybody takes their seat again on the largest shape, and then a round ends."""
    await crowd.start(game="geo", mode="blitz", answers=LARGEST_SHAPES[:3])
    crowd.disperse()
    await crowd.each(Member.come_back)
    await crowd.guess(lambda _: LARGEST_SHAPES[0])
    await crowd.reach("playing", round=1)
    await crowd.end()


async def thumbnails(crowd: Crowd) -> None:
    """A class also fetches every review, as the first release's pages do for their thumbnails."""
    await crowd.start(game="geo", answers=PLACES)
    await crowd.guess(lambda _: "FR")
    await crowd.end()
    await crowd.fetch("thumbnails")
    for round in range(len(PLACES)):
        await crowd.fetch(f"review/{round}", crowd.members[:CLASS_SIZE])


async def results(crowd: Crowd) -> None:
    await crowd.start(letters="any", answers=LONG_WORDS)
    await crowd.guess(lambda _: LONG_WORDS[0])
    await crowd.end()


async def lock(crowd: Crowd) -> None:
    if crowd.host.phase != "finished":
        await results(crowd)

    async def turn(locked: bool) -> None:
        await crowd.host.do("lock", locked=locked)
        await crowd.each(lambda one: one.until("the lock", lambda: one.locked == locked))

    await turn(True)
    await turn(False)


async def report(crowd: Crowd) -> None:
    if crowd.host.phase != "finished":
        await results(crowd)
    await crowd.fetch("report")


async def challenge(crowd: Crowd) -> None:
    if crowd.host.phase != "finished":
        await results(crowd)
    await crowd.call(f"rooms/{crowd.host.code}/challenges", {"days": 1}, crowd.host.token)


async def coach(crowd: Crowd) -> None:
    """No two boards are alike."""
    *words, answer = likely_answers()
    await crowd.start(answers=[answer])
    await crowd.guess(lambda number: words[number % len(words)])
    await crowd.guess(lambda number: words[(7 * number + 1) % len(words)])
    await crowd.end()
    await crowd.fetch("review/0")


async def csv(crowd: Crowd) -> None:
    """Only the host stays for the series, which would otherwise take minutes."""
    await crowd.back_to_lobby()
    host, *guests = crowd.members
    for guest in guests:
        guest.disconnect()
    await host.do("configure", settings={"mode": "marathon", "puzzles": 15})
    for game in range(SERIES_GAMES):
        if game:
            await host.do("rematch")
        await host.do("start")
        await host.do("end")
    await crowd.each(Member.come_back, guests)
    await crowd.each(lambda one: one.until("the results", lambda: one.has_results))
    await crowd.fetch("results.csv")


async def lists(crowd: Crowd) -> None:
    unknown = "\n".join(f"Republic of {word}" for word in likely_answers()[:700])
    await crowd.each(
        lambda one: crowd.call("lists", {"game": "geo", "answers": f"{one.id}\n{unknown}"}),
        crowd.members[:3],
    )


async def reactions(crowd: Crowd) -> None:
    for _ in range(3):
        await crowd.each(lambda one: one.do("react", emoji=0), crowd.members[:CLASS_SIZE])
        await asyncio.sleep(1)


async def rivals(crowd: Crowd) -> None:
    """In a room of its own, one person skips fifty words, and seven hard rivals are settled."""
    solo = Crowd(*crowd.address)
    await solo.gather(1)
    for _ in range(7):
        await solo.host.do("add_bot", level="hard")
    await solo.start(puzzles=50)
    for round in range(50):
        await solo.host.do("skip", round=round)
    await solo.host.until("the results", lambda: solo.host.has_results)
    solo.disperse()


_IN_ORDER = (
    *(names, shapes, thumbnails, results, lock, report),
    *(challenge, coach, csv, lists, reactions, rivals),
)
CASES: dict[str, Callable[[Crowd], Awaitable[None]]] = {case.__name__: case for case in _IN_ORDER}
