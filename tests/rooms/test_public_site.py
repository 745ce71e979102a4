"""The hosting passphrase, the name filter and the operator's name, through a real gateway."""

import html
import re
import unicodedata

import pytest

from tests.support.client import Player, admitted, call
from tests.support.public_site import LOGO, NAME, PASSPHRASE, public_gateway

ANCESTORS = "https://school.example, https://*.example.org/"


@pytest.fixture(scope="module")
def site(stack, tmp_path_factory):
    settings = {"frame_ancestors": ANCESTORS, "rate_limits": "on", "trusted_proxies": "127.0.0.1"}
    with public_gateway(stack, tmp_path_factory.mktemp("site"), **settings) as gateway:
        yield gateway


async def create(url, address="192.0.2.1", **body):
    headers = {"X-Forwarded-For": address}
    return await call(url, "POST", "/api/rooms", json={"name": "Ada"} | body, headers=headers)


def problem(response):
    return response.status_code, response.json()["code"]


async def test_hosting_needs_the_passphrase_and_joining_does_not(site, stack):
    for wrong in (None, "", "cigüeña", PASSPHRASE.upper()):
        assert problem(await create(site.url, passphrase=wrong)) == (403, "passphrase_needed")
    bus = await stack.bus()
    heard = await bus.client.subscribe("sixtries.room.create")
    await bus.client.flush()
    as_a_phone_types_it = unicodedata.normalize("NFD", PASSPHRASE) + " "
    code = admitted(await create(site.url, passphrase=as_a_phone_types_it))["code"]
    assert b"azul" not in (await heard.next_msg(20)).data
    await bus.close()
    admitted(await call(site.url, "POST", f"/api/rooms/{code}/players", json={"name": "Bo"}))
    assert "azul" not in stack.logs()


async def test_after_ten_wrong_ones_an_address_learns_nothing_more(site):
    async def status(passphrase, address="192.0.2.2", **body):
        return (await create(site.url, address, passphrase=passphrase, **body)).status_code

    assert {await status(None) for _ in range(12)} == {403}
    assert [await status(f"guess {n}") for n in range(10)] == [403] * 10
    # The allowance refills, so on a slow machine it takes a few more.
    assert 429 in [await status("guess") for _ in range(5)]
    assert 429 in [await status(each) for each in (PASSPHRASE, "guess", PASSPHRASE)][::2]
    assert await status(PASSPHRASE, "192.0.2.3") == 201
    assert await status(None, solo=True) == 201


async def test_a_room_for_playing_alone_never_takes_a_second_person(site, stack):
    made = await create(site.url, solo=True, bots=["easy"], settings={"answers": ["trace"]})
    ada = await Player(site.url, admitted(made)).connect()
    path = f"/api/rooms/{ada.code}"
    assert (await ada.send("lock", locked=False))["code"] == "passphrase_needed"
    await ada.do("add_bot", level="hard")
    assert (await ada.send("pass", player="p2"))["code"] == "invalid"
    await ada.start()
    await ada.guess("trace")
    await ada.results()
    assert problem(await ada.challenge()) == (403, "passphrase_needed")
    friendly = admitted(await ada.challenge(passphrase=PASSPHRASE))["code"]
    admitted(await call(site.url, "POST", f"/api/rooms/{friendly}/players", json={"name": "Bo"}))

    await ada.do("rematch")
    moved = await call(site.url, "POST", f"{path}/passes", json=await own_pass(ada))
    assert admitted(moved)["player"] == ada.id
    await (await Player(site.url, moved.json()).connect()).do("leave")
    for body in ({"name": "Bo"}, {"name": "Bo", "playing": False}, {"projector": True}):
        refused = await call(site.url, "POST", f"{path}/players", json=body)
        assert problem(refused) == (403, "room_locked")

    anybody_hosts = admitted(await create(stack.url, solo=True))["code"]
    admitted(
        await call(stack.url, "POST", f"/api/rooms/{anybody_hosts}/players", json={"name": "B"})
    )


async def own_pass(player):
    return {"pass": (await player.do("pass"))["pass"]}


async def test_a_rude_name_is_refused_on_create_join_and_rename(stack):
    host = await Player.host(stack.url, "Cockburn")
    created = await create(stack.url, name="Sh1thead")
    joined = await call(stack.url, "POST", f"/api/rooms/{host.code}/players", json={"name": "Put4"})
    assert (created.status_code, joined.status_code) == (422, 422)
    for refusal in (created.json(), joined.json(), await host.send("rename", name="f.u.c.k")):
        assert refusal["code"] == "invalid"
        assert refusal["details"] == {"field": "name", "reason": "name_blocked"}
    await host.disconnect()


async def test_a_review_says_which_guesses_are_not_for_a_projector(stack):
    host = await Player.host(stack.url, answers=["dock"], letters=4)
    await host.start()
    await host.guess("shit", "duck", "dick", "dock")
    await host.results()
    assert (await host.get("review/0")).json()["rude"] == ["dick", "shit"]
    await host.disconnect()


async def test_the_name_and_logo_are_in_the_page_the_manifest_and_the_preview(site):
    page = (await call(site.url, "GET", "/r/K7QM2")).text
    assert f"<title>Join room K7QM2 on {html.escape(NAME)}</title>" in page
    assert not re.search("Six Tries|<b>|<i>|azul", page)
    manifest = (await call(site.url, "GET", "/manifest.webmanifest")).json()
    [icon] = manifest["icons"]
    assert manifest["name"] == manifest["short_name"] == NAME
    assert f'property="og:image" content="{site.url}/{icon["src"]}"' in page
    logo = await call(site.url, "GET", icon["src"])
    assert (logo.text, logo.headers["content-type"]) == (LOGO, "image/svg+xml")
    assert "sandbox" in logo.headers.get_list("content-security-policy")


async def test_only_the_named_origins_may_frame_the_pages(site, stack):
    named, closed = [(await call(url, "GET", "/")).headers for url in (site.url, stack.url)]
    origins = "frame-ancestors https://school.example https://*.example.org;"
    assert origins in named["content-security-policy"]
    assert "x-frame-options" not in named
    assert "frame-ancestors 'none';" in closed["content-security-policy"]
    assert closed["x-frame-options"] == "DENY"
