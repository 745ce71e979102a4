"""Routes, metrics and bus subjects, as a running release and this code running show them."""

import asyncio
import copy
from functools import reduce

import pytest

from sixtries_protocol.calls import SERVICES
from sixtries_protocol.room_out import gateway_name
from tests.support.client import call
from tests.support.metrics import families
from tests.upgrade import release
from tests.upgrade.losses import losses
from tests.upgrade.schema_breaks import route_breaks
from tests.upgrade.side_by_side import SideBySide

# OpenAPI leaves out the pages, and the files beside them.
PAGES = ["", "help", "credits", "worldle", "worldle/practice", "r/K7QM2", "r/K7QM2/projector"]


async def observe(age, folder):
    with SideBySide.empty(folder / age) as system:
        await system.start(age)
        url = system.url(age)
        # Some metrics and subjects exist only once there has been a game and a refusal.
        player = await release.module("tests/support/client.py").Player.host(url, answers=["trace"])
        await player.start()
        await player.send("guess", round=0, text="zzzzz")
        await player.guess("trace")
        await player.results()
        seen = {
            "openapi": (await call(url, "GET", "/openapi.json")).json(),
            "pages": await pages(url),
            "subjects": await subjects(system, player.code),
            "metrics": {service: metrics(system.running[age, service]) for service in SERVICES},
        }
        await player.disconnect()
        return seen


async def pages(url):
    files = [path.name for path in (release.SOURCE / "gateway/web/public").iterdir()]
    replies = {
        path: await call(url, "GET", f"/{path}") for path in (*PAGES, *files, "licences.txt")
    }
    assert all(reply.is_success for reply in replies.values()), replies
    return {path: reply.headers["content-type"] for path, reply in replies.items()}


async def subjects(system, code):
    """Each with its queue group: in two groups, an old and a new instance would do all twice."""
    reply = await call(system.nats_monitor, "GET", "/connz?subs=detail")
    listened = {}
    for connection in reply.json()["connections"]:
        _, service, instance = connection["name"].split("-")
        for each in connection["subscriptions_list_detail"]:
            # A gateway sends its own subject along as the reply address, so its name is free.
            subject = each["subject"].replace(gateway_name(instance), instance)
            subject = subject.replace(instance, "INSTANCE").replace(code, "CODE")
            if not subject.startswith("_INBOX."):
                listened[f"{service} on {subject}"] = each.get("qgroup")
    return listened


def metrics(instance):
    found = {
        family.name: {
            "type": family.type,
            "labels": {label: True for sample in family.samples for label in sample.labels},
        }
        for family in families(instance.probe_url)
        if not family.name.endswith("_created")
    }
    # Whether a collection has happened yet is chance.
    found.get("sixtries_gc_pause_seconds", {}).pop("labels", None)
    return found


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    async def observe_both(folder):
        return await asyncio.gather(observe("old", folder), observe("new", folder))

    return asyncio.run(observe_both(tmp_path_factory.mktemp("services")))


def test_every_route_takes_and_gives_what_it_did(both):
    old, new = both
    assert list(route_breaks(old["openapi"], new["openapi"])) == []
    assert losses(old["pages"], new["pages"]) == []


def test_every_subject_is_served_by_the_same_service_in_the_same_group(both):
    old, new = (each["subjects"] for each in both)
    assert old["room on sixtries.room.batches"] == "workers"
    assert losses(old, new) == []
    broken = old | {"geo on sixtries.geo.draw": "others"}
    del broken["gateway on sixtries.rooms.CODE"]
    assert len(losses(old, broken)) == 2


def test_every_metric_has_its_name_its_type_and_its_labels(both):
    old, new = (each["metrics"] for each in both)
    assert losses(old, new) == []
    broken = copy.deepcopy(old)
    del broken["room"]["sixtries_guesses"]
    del broken["gateway"]["sixtries_refusals"]["labels"]["code"]
    broken["scoring"]["sixtries_rows_scored"]["type"] = "gauge"
    assert len(losses(old, broken)) == 3


@pytest.mark.parametrize(
    ("place", "value", "report"),
    [
        ("paths /api/map get", None, "GET /api/map is gone"),
        ("paths /api/places get parameters", [], "query lang is gone"),
        ("paths /api/rooms post responses 201", None, "201 application/json is gone"),
        ("components schemas JoinBody required", ["name"], "body now needs name"),
        ("components schemas JoinBody properties playing default", False, "another default"),
        ("components schemas ListBody properties game enum", ["word"], "lost the values ['geo']"),
        ("components schemas GeoTry properties miles", None, "tries[].miles is gone"),
        ("components schemas GeoTry properties km type", "string", "km is no longer integer"),
    ],
)
def test_a_broken_route_would_be_noticed(both, place, value, report):
    old = both[0]["openapi"]
    broken = copy.deepcopy(old)
    *way, last = place.split()
    parent = reduce(dict.get, way, broken)
    if value is None:
        del parent[last]
    else:
        parent[last] = value
    assert report in "\n".join(route_breaks(old, broken))
