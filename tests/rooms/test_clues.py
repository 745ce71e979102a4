"""Flags and capitals in rooms of every kind."""

import httpx

from sixtries_geo.atlas import Atlas
from tests.support.client import Player, admitted

# In a mixed game: a flag, a capital, an outline, and two places that lack their round's clue.
ANSWERS = ["KE", "EG", "ML", "RE", "DJ"]


async def play_through(player):
    shown = []
    for answer in ANSWERS:
        await player.until(lambda: player.me["open"])
        shown.append(player.me["clue"])
        assert bool(player.me["shape"]) == (player.me["clue"]["kind"] == "outline")
        await player.guess("PE")
        assert player.me["tries"][0]["direction"] in ("E", "NE")
        await player.guess(answer)
    assert player.me["clue"] is None
    return shown


async def test_a_list_has_the_same_clues_in_its_game_its_review_and_its_challenge(stack):
    host = await Player.host(stack.url, game="geo", clue="mixed", answers=ANSWERS)
    await host.start()
    played = await play_through(host)
    await host.results()
    guest = await Player(stack.url, admitted(await host.challenge())).guest("Bo")
    again = await play_through(guest)
    bearer = {"Authorization": f"Bearer {host.token}"}
    async with httpx.AsyncClient(base_url=stack.url, headers=bearer, timeout=20) as http:
        reviews = [await http.get(f"/api/rooms/{host.code}/review/{at}") for at in range(5)]
        assert all(review.json()["shape"] for review in reviews)
        kenya = Atlas().flags["KE"]
        for flag, capital, *outlines in (played, again, [each.json()["clue"] for each in reviews]):
            assert (await http.get(flag["flag"])).text == kenya
            assert capital["capital"] == {
                "en": "Cairo",
                "fr": "Le Caire",
                "es": "El Cairo",
                "de": "Kairo",
                "pt": "Cairo",
            }
            assert outlines == [{"kind": "outline"}] * 3
        flag, capital = reviews[0].json()["clues"]
        assert (await http.get(flag["flag"])).text == kenya
        assert capital["capital"]["en"] == "Nairobi"
        assert (await http.get(f"/api/rooms/{host.code}")).json()["clue"] == "mixed"
    await host.do("rematch")
    await host.until(lambda: host.room["match"] == 2)
    assert host.room["settings"]["clue"] == "mixed"


async def test_a_watcher_sees_the_flag_that_all_are_on(stack):
    settings = {"game": "geo", "mode": "blitz", "clue": "flag", "regions": ["africa"]}
    teacher = await Player.host(stack.url, playing=False, **settings)
    ada = await teacher.guest("Ada")
    await teacher.start()
    await ada.until(lambda: ada.me["open"])
    await teacher.until(lambda: teacher.me["clue"])
    assert (teacher.me["clue"], teacher.me["shape"]) == (ada.me["clue"], None)
    async with httpx.AsyncClient(base_url=stack.url, timeout=20) as http:
        facts = (await http.get(ada.me["clue"]["flag"].replace(".svg", "/description"))).json()
        assert facts["region"].endswith("_africa") and facts["people"] > 0
        for body, field in ({"clue": "anthem"}, "clue"), ({"regions": ["mars"]}, "regions"):
            refused = await http.post("/api/practice", json=body)
            assert refused.status_code == 422 and field in refused.json()["message"]
