"""Every byte that a member receives is recorded and searched."""

import json
import re
from collections import defaultdict
from functools import cache
from itertools import product

import httpx
import pytest

from loadtests.harness.launcher import TLS
from tests.support.client import Player, admitted

GAMES = {
    "word": (["abbey", "lever", "dread"], {"Ada": "jumpy", "Bo": "vixen"}),
    "geo": (["MN", "FJ", "PE"], {"Ada": "EG", "Bo": "JP"}),
}
# These name every place, and take nothing that could tell one room from another.
THE_SAME_FOR_ALL = ("/api/places", "/api/map")
PLACE_NAMES = {"MN": "Mongolia", "FJ": "Fiji", "PE": "Peru", "EG": "Egypt", "JP": "Japan"}


def told(texts, secret):
    everything = re.sub(r'"shape":"[^"]*"', "", "\n".join(texts))
    return re.search(rf"\b({secret}|{PLACE_NAMES.get(secret, secret)})\b", everything, re.I)


@cache
def routes_of(url):
    """Every operation that the server describes, so that a new route cannot be overlooked."""
    description = httpx.get(f"{url}/openapi.json", timeout=20).json()
    return [
        (method.upper(), path, {each["name"] for each in operation.get("parameters", ())})
        for path, methods in description["paths"].items()
        for method, operation in methods.items()
    ]


async def everything_available_to(player, every_route=False, lean=False):
    """Its frames so far, a fresh state, and whatever the routes will give it."""
    await player.disconnect()
    await player.connect(lean=lean)
    bearer = {"Authorization": f"Bearer {player.token}"}
    texts = []
    async with httpx.AsyncClient(
        base_url=player.url, headers=bearer, timeout=20, verify=TLS
    ) as http:
        for method, path, parameters in routes_of(player.url):
            about_the_room = method == "GET" and "code" in parameters
            if path in THE_SAME_FOR_ALL or not (every_route or about_the_room):
                continue
            so_far = range(1, player.room["match"] + 1) if "match" in parameters else ()
            matches = [None, *so_far]
            for match, round in product(matches, (0, 1) if "round" in parameters else (0,)):
                address = path.format_map(defaultdict(lambda: "0", code=player.code, round=round))
                query = {"match": match} if match else {}
                response = await http.request(method, address, params=query)
                texts.append(f"{response.headers} {response.text}")
    return player.received + texts


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("mode", "reveal", "lean"),
    [
        *product(["marathon", "race", "survival", "blitz"], ["each", "end"], [False]),
        ("marathon", "end", True),
        ("blitz", "each", True),
    ],
)
async def test_nobody_gets_an_answer_early_or_a_rivals_guess(stack, game, mode, reveal, lean):
    answers, wrong = GAMES[game]
    settings = {"game": game, "mode": mode, "reveal": reveal, "answers": answers}
    teacher = await Player.host(stack.url, "Ms Hill", playing=False, **settings)
    projector = await teacher.guest("Projector", playing=False)
    ada, bo, quitter = [await teacher.guest(name) for name in ("Ada", "Bo", "Quitter")]
    for member in (teacher, projector, ada, bo, quitter) if lean else ():
        await member.disconnect()
        await member.connect(lean=True)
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
        texts = await everything_available_to(member, lean=lean)
        known = [secret for secret in [*wrong.values(), *answers] if told(texts, secret)]
        assert known == allowed.get(member, [])
        if member not in (ada, bo):
            assert not told(texts, "km|miles|direction|proximity|text")
    objects = [message for message in projector.messages if isinstance(message, dict)]
    assert (objects != projector.messages) == lean  # its rows come as arrays
    watched = {message.get("me", {}).get("shape") for message in objects}
    assert watched == {None, bo.me["shape"] if mode == "blitz" else None}

    await teacher.do("end")
    await projector.results()
    texts = await everything_available_to(projector)
    assert all(told(texts, secret) for secret in [*wrong.values(), *answers])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("reveal", ["each", "end"])
async def test_a_recap_and_a_watchers_puzzle_tell_only_of_closed_rounds(stack, game, reveal):
    answers, wrong = GAMES[game]
    hints = ["hintone", "hinttwo", "hintthree"]
    listed = [{"answer": answer, "hint": hint} for answer, hint in zip(answers, hints, strict=True)]

    async def known_to(member):
        texts = await everything_available_to(member)
        return [secret for secret in [*wrong.values(), *answers, *hints] if told(texts, secret)]

    settings = {"game": game, "mode": "knockout", "reveal": reveal, "advance": "host"}
    teacher = await Player.host(stack.url, playing=False, answers=listed, **settings)
    eye = await teacher.guest("Eye", playing=False)
    ada, bo, out = [await teacher.guest(name) for name in ("Ada", "Bo", "Out")]
    await teacher.start()
    await ada.guess(wrong["Ada"], answers[0])
    await bo.guess(answers[0])
    await out.do("skip", round=0)
    closed = [wrong["Ada"], answers[0]] if reveal == "each" else []
    for member in (eye, out):
        recap = await member.until(lambda m=member: m.room.get("recap"))
        assert recap["answer"] == (answers[0] if reveal == "each" else None)
        assert await known_to(member) == [*closed, hints[0]]
        member.received.clear()

    await teacher.do("next")
    await bo.guess(wrong["Bo"], answers[1])
    assert await known_to(out) == [*closed[1:], hints[1]]
    for member in (eye, await teacher.guest("Late")):
        assert await known_to(member) == [hints[1]]
        assert member.me["shape"] == ada.me["shape"]


@pytest.mark.parametrize("game", GAMES)
async def test_no_route_gives_a_newcomer_the_answers_of_a_list_that_is_played_again(stack, game):
    answers, wrong = GAMES[game]
    secrets = [*answers, wrong["Ada"]]
    teacher = await Player.host(stack.url, "Ms Hill", playing=False, game=game, answers=answers)
    ada = await teacher.guest("Ada")
    for match in (2, 3):
        await teacher.start()
        await ada.guess(wrong["Ada"])
        await teacher.do("end")
        await teacher.results()
        await teacher.do("rematch")
        await teacher.do("configure", settings={"answers": answers})
        await teacher.until(lambda match=match: teacher.room["match"] == match)
    newcomers = [await teacher.guest("In the lobby"), await teacher.guest("Eye", playing=False)]
    newcomers[0].received += await everything_available_to(newcomers[0], every_route=True)
    await teacher.start()
    for member in (*newcomers, await teacher.guest("In mid-game")):
        texts = await everything_available_to(member, every_route=True)
        assert [secret for secret in secrets if told(texts, secret)] == []
    texts = await everything_available_to(teacher, every_route=True)
    assert all(told(texts, secret) for secret in secrets)


async def test_puzzles_that_are_not_open_give_away_no_spelling_hint_or_length(stack):
    words = {"Ñandú": "corre", "murciélago": "vuela", "pingüino": "nada"}
    answers = [{"answer": word, "hint": hint} for word, hint in words.items()]
    secrets = [*words, "ñandu", "murcielago", "pinguino", *words.values()]
    settings = {"language": "es", "letters": "any", "answers": answers, "reveal": "end"}
    teacher = await Player.host(stack.url, playing=False, **settings)
    watcher = await teacher.guest("Eye", playing=False)
    ada, bo = await teacher.guest("Ada"), await teacher.guest("Bo")
    await teacher.start()
    await ada.do("skip", round=0)
    shown = {ada: (["corre", "vuela"], {"5", "10"}), bo: (["corre"], {"5"}), watcher: ([], set())}
    for member, (hints, lengths) in shown.items():
        texts = await everything_available_to(member, every_route=True)
        assert [secret for secret in secrets if told(texts, secret)] == hints
        assert set(re.findall(r'"letters":(\d+)', "".join(texts))) == lengths


@pytest.mark.parametrize("mode", ["marathon", "blitz"])
async def test_a_clue_tells_only_itself_and_a_flags_address_tells_nothing(stack, mode):
    answers, _ = GAMES["geo"]
    secrets = [*answers, "Ulaanbaatar", "Suva", "Lima"]
    settings = {"game": "geo", "mode": mode, "answers": answers, "playing": False}
    addresses = []
    async with httpx.AsyncClient(base_url=stack.url, timeout=20) as http:
        for clue in ("flag", "mixed", "capital"):
            teacher = await Player.host(stack.url, clue=clue, **settings)
            ada = await teacher.guest("Ada")
            await teacher.start()
            await ada.until(lambda ada=ada: ada.me["open"])
            flag = ada.me["clue"].get("flag")
            for member in (ada, teacher):
                texts = await everything_available_to(member, every_route=member is ada)
                sees_it = member is ada or mode == "blitz"
                # A practice puzzle is among the routes, and has an outline of its own.
                in_room = "".join(text for text in texts if '"rotation"' not in text)
                assert '"shape":"' not in in_room
                assert set(re.findall(r"api/flags/\w+.svg", in_room)) == (
                    {flag} if flag and sees_it else set()
                )
                for address in (flag, flag.replace(".svg", "/description")) if flag else ():
                    response = await http.get(address)
                    assert response.is_success and "etag" not in response.headers
                    texts.append(f"{response.headers} {response.text}")
                known = [secret for secret in secrets if told(texts, secret)]
                assert known == (["Ulaanbaatar"] if sees_it and not flag else [])
            addresses += [flag] if flag else []
        # Whoever knows a place can get an address of its flag, and must learn nothing from it.
        known = await http.post("/api/practice", json={"clue": "flag", "place": answers[0]})
        addresses.append(known.json()["clue"]["flag"])
        ids = [re.fullmatch(r"api/flags/([0-9a-f]{36})\.svg", each)[1] for each in addresses]
        pieces = [each[start : start + 12] for each in ids for start in (0, 12, 24)]
        assert len(set(pieces)) == 9
        for made_up in ("MN", "mn", ids[0][:12] + ids[1][12:]):
            assert (await http.get(f"/api/flags/{made_up}.svg")).status_code == 404


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("reveal", ["each", "end"])
async def test_an_open_game_hides_locked_puzzles_and_carried_boards(stack, game, reveal):
    answers, wrong = GAMES[game]

    async def known_to(member):
        texts = await everything_available_to(member, every_route=True)
        return [secret for secret in [*wrong.values(), *answers] if told(texts, secret)]

    settings = {"game": game, "reveal": reveal, "answers": answers, "days": 3, "per_day": 1}
    teacher = await Player.host(stack.url, playing=False, **settings)
    await teacher.start()
    ada, bo = await teacher.guest("Ada"), await teacher.guest("Bo")
    await bo.guess(wrong["Bo"])
    await ada.guess(wrong["Ada"], answers[0])
    assert await known_to(ada) == [wrong["Ada"], answers[0]]
    assert (ada.me["shape"], ada.me["letters"]) == (None, None)
    assert await known_to(bo) == [wrong["Bo"]]
    assert await known_to(await teacher.guest("Eye", playing=False)) == []
    assert await known_to(teacher) == [*wrong.values(), answers[0]]

    await teacher.do("end")
    host = Player(stack.url, admitted(await teacher.challenge()))
    late = await host.guest("Late")
    assert await known_to(late) == []
    await late.do("skip", round=0)
    assert await known_to(late) == ([*wrong.values(), answers[0]] if reveal == "each" else [])


async def test_tokens_are_stored_hashed_and_neither_they_nor_answers_are_logged(stack):
    host = await Player.host(stack.url, answers=["quirk", "fjord"])
    await host.start()
    await host.guess("quirk")
    await host.do("lock", id='two\nlines "quoted"', locked=True)
    secret = host.token.partition(".")[2]
    with stack.redis() as redis:
        (key,) = redis.keys(f"*{host.code}*")
        assert secret not in str(redis.hgetall(key))
        assert 0 < redis.ttl(key) <= 24 * 3600
    await host.do("lock", locked=False)
    logs = stack.logs()
    assert not any(word in logs for word in (secret, "quirk", "fjord"))
    lines = [json.loads(line) for line in logs.splitlines() if host.code in line]
    assert 'two\nlines "quoted"' in [line.get("command_id") for line in lines]
