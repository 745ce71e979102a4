"""A room keeps its last ten games, for those who were there and for the host."""

import re
from pathlib import Path

import pytest

from tests.support.client import Player, call

ROUTES = ("results", "report", "results.csv", "review/0")
WORDS = ["trace", "robot", "those", "dread", "float", "share", "abbey", "lever", "crane", "floor"]
SAMPLE = Path(__file__).parents[1] / "formats/results-2.csv"
TEAM_TEXT = Path(__file__).parents[2] / "gateway/web/src/room/teams/text"


async def end(host):
    await host.do("end")
    await host.until(lambda: host.room["phase"] == "finished")
    return await host.results()


async def replay(host, **settings):
    await host.do("rematch")
    await host.do("configure", settings=settings)
    await host.start()


async def refusals(member, **query):
    responses = [await member.get(path, params=query) for path in ROUTES]
    return {(response.status_code, response.json()["code"]) for response in responses}


async def test_the_last_ten_games_stay_whole(stack):
    answers = [*WORDS, "motor", "brace"]
    host = await Player.host(stack.url, answers=answers[:1])
    assert (await host.get("games")).json() == {"games": []}
    assert await refusals(host) == {(409, "wrong_phase")}
    await host.start()
    pushed = {}
    for match, answer in enumerate(answers, 1):
        if match > 1:
            await replay(host, answers=[answer], mode="race" if match % 2 else "marathon")
        await host.guess("jumpy", answer)
        pushed[match] = await host.results()
    await replay(host, answers=["jumpy"])

    games = (await host.get("games")).json()["games"]
    assert [game["match"] for game in games] == list(range(12, 2, -1))
    assert games[1] | {"ended_at": 0} == {
        "match": 11,
        "game": "word",
        "mode": "race",
        "ended_at": 0,
        "players": 1,
    }
    assert games[-1]["ended_at"] < games[0]["ended_at"] < host.room["ends_at"]
    for match in (3, 11, 12):
        query, answer = {"params": {"match": match}}, answers[match - 1]
        assert (await host.get("results", **query)).json() == pushed[match]
        assert answer in (await host.get("results.csv", **query)).text
        (board,) = (await host.get("review/0", **query)).json()["boards"]
        assert [made["text"] for made in board["tries"]] == ["jumpy", answer]
    latest = await host.get("results")
    assert (latest.json(), latest.headers["cache-control"]) == (pushed[12], "no-store")
    for match in (2, 14, 0, -1):
        assert await refusals(host, match=match) == {(404, "not_found")}
    assert await refusals(host, match=13) == {(409, "wrong_phase")}
    assert await refusals(host, match="last") == {(422, "invalid")}
    for path in ("games", *ROUTES):
        assert (await call(stack.url, "GET", f"/api/rooms/{host.code}/{path}")).status_code == 401


async def test_who_joins_after_a_rematch_reads_earlier_games_only_as_host(stack):
    host = await Player.host(stack.url, answers=["trace"])
    await host.start()
    await end(host)
    in_time = await host.guest("In time")
    await host.do("rematch")
    late = await host.guest("Late")
    assert await refusals(late) == await refusals(late, match=1) == {(409, "wrong_phase")}
    assert (await in_time.get("results")).json()["answers"] == ["trace"]

    await host.start()
    await end(host)
    assert [game["match"] for game in (await late.get("games")).json()["games"]] == [2]
    assert await refusals(late, match=1) == {(409, "wrong_phase")}
    await host.do("transfer_host", player=late.id)
    assert (await late.get("results", params={"match": 1})).json()["answers"] == ["trace"]


async def test_the_report(stack):
    host = await Player.host(stack.url, playing=False, answers=["trace", "robot", "those"])
    ada, bo, cy, dee, _ = [await host.guest(name) for name in ("Ada", "Bo", "Cy", "Dee", "Idle")]
    await host.start()
    await ada.guess("crane", "brace", "trace", "motor")
    await bo.guess("brace", "trace")
    await cy.guess("brace", "react")
    await dee.until(lambda: dee.me["open"])
    await dee.do("skip", round=0)
    assert (await end(host))["ended"] == "host"
    fields = ("round", "answer", "played", "solved", "mean_tries", "confused_with")
    expected = [
        (0, "trace", 4, 2, 2.5, [{"guess": "brace", "count": 2}, {"guess": "react", "count": 1}]),
        (1, "robot", 1, 0, None, [{"guess": "motor", "count": 1}]),
        (2, "those", 0, 0, None, []),
    ]
    puzzles = (await ada.get("report")).json()["puzzles"]
    assert puzzles == [
        dict(zip(fields, line, strict=True), spelling=line[1], hint=None) for line in expected
    ]


@pytest.fixture
async def geography(stack):
    host = await Player.host(stack.url, "=1+1", game="geo", answers=["CH", "TD", "NA"])
    await host.start()
    await host.guess("FR", "CH")
    await host.do("skip", round=1)
    await end(host)
    return host


async def test_the_csv_in_a_language(geography):
    async def lines(**query):
        return (await geography.get("results.csv", params=query)).text.splitlines()

    french = await geography.get("results.csv", params={"lang": "fr", "separator": "semicolon"})
    assert french.content == SAMPLE.read_bytes()
    assert (await lines())[0].endswith("guesses,CH,TD,NA")
    assert (await lines(lang="en"))[0].endswith("guesses,Switzerland,Chad,Namibia")
    rows = [(await lines(lang=lang))[1] for lang in ("en", "fr", "es", "de", "pt")]
    assert len(set(rows)) == 5
    refused = await geography.get("results.csv", params={"lang": "xx"})
    assert (refused.status_code, refused.json()["details"]["field"]) == (422, "lang")


async def test_the_csv_in_a_language_names_the_teams_as_the_pages_do(stack):
    host = await Player.host(stack.url, answers=["trace"], teams=8)
    for number in range(7):
        await host.guest(f"Pupil {number}")
    await host.start()
    teams = [line["team"] for line in (await end(host))["standings"]]
    assert sorted(teams) == list(range(1, 9))

    async def column(**query):
        lines = (await host.get("results.csv", params=query)).text.splitlines()
        return [line.split(",")[-1] for line in lines[1:]]

    assert await column() == [str(team) for team in teams]
    for lang in ("en", "fr", "es", "de", "pt"):
        [listed] = re.findall(r"names: \[(.*?)\]", (TEAM_TEXT / f"{lang}.ts").read_text(), re.S)
        names = re.findall(r'"(.+?)"', listed)
        assert await column(lang=lang) == [names[team - 1] for team in teams]


async def test_the_series_keeps_a_leader_who_sits_out_but_nobody_who_has_gone(stack):
    host = await Player.host(stack.url, answers=["trace"])
    ada, bo, _ = await host.guest("Ada"), await host.guest("Bo"), await host.guest("Never")
    await _.do("set_playing", playing=False)
    await host.start()
    await ada.guess("trace")
    await end(host)
    await host.do("rematch")
    await ada.do("set_playing", playing=False)
    await bo.do("leave")
    await host.start()
    series = (await end(host))["series"]
    assert [(line["name"], line["place"], line["points"], line["games"]) for line in series] == [
        ("Ada", 1, 3, 1),
        ("Host", 2, 2, 2),
    ]
