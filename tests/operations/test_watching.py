"""What an operator sees of a game under `sixtries serve`: metrics, probes and logs."""

import asyncio
import json
import re
from pathlib import Path

import httpx
import pytest

from sixtries_protocol.calls import SERVICES
from tests.support.client import Player
from tests.support.command import Serve
from tests.support.deploy import alerts, dashboard_queries
from tests.support.metrics import samples, value
from tests.support.stack import listening, wait_until

ANSWERS = ["fjord", "nymph"]


def free_row(count):
    """Below the ports that the system hands out, so that none is taken while `serve` starts."""
    rows = (range(first, first + count) for first in range(20_000, 30_000, count))
    return next(row for row in rows if not any(map(listening, row))).start


async def play(url):
    host = await Player.host(url, answers=ANSWERS)
    guest = await host.guest("Guest")
    await host.start()
    await host.guess("crane", "fjord")
    assert (await guest.send("guess", id="the-typo", round=0, text="nymhp"))["type"] == "error"
    await guest.twin().connect(token=guest.token + "x")
    await host.do("end")
    await host.results()
    assert (await host.get("results.csv")).status_code == 200
    await guest.disconnect()
    await host.disconnect()
    return host, guest


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    first, folder = free_row(len(SERVICES)), tmp_path_factory.mktemp("watched")
    with Serve(folder, "--metrics-port", first, "--log-level", "debug") as serve:
        serve.probes = {name: f"http://127.0.0.1:{first + n}" for n, name in enumerate(SERVICES)}
        serve.players = asyncio.run(play(serve.url))
        yield serve


def metrics_named_in(query):
    """Every word that is no function, operator or label."""
    bare = re.sub(r"\{.*?\}|\[.*?\]|\b(by|on|group_left) \(.*?\)", "", query)
    return set(re.findall(r"\b[a-z_]\w*\b(?! *\()", bare)) - {"or"}


def test_every_service_has_its_own_probes_and_the_public_port_has_no_metrics(watched):
    for name, url in watched.probes.items():
        assert httpx.get(f"{url}/healthz").status_code == 200
        assert httpx.get(f"{url}/readyz").status_code == 200
        [instance] = [one for one in samples(url) if one.name == "sixtries_instance_info"]
        assert instance.labels["service"] == name
    assert httpx.get(f"{watched.url}/metrics").status_code == 404


def test_the_metrics_count_what_was_played(watched):
    room, gateway = watched.probes["room"], watched.probes["gateway"]

    assert value(room, "sixtries_guesses_total") == 2
    assert value(room, "sixtries_games_finished_total") == 1
    assert value(gateway, "sixtries_refusals_total", code="not_a_word") == 1
    wait_until(lambda: value(gateway, "sixtries_sockets") == 0, "the sockets to close")


@pytest.mark.skipif(not Path("/proc").is_dir(), reason="process_* metrics come from /proc")
def test_every_alert_and_dashboard_query_names_real_metrics(watched):
    def real():
        return {sample.name for url in watched.probes.values() for sample in samples(url)}

    queries = [alert["expr"] for alert in alerts()] + dashboard_queries()
    assert all(map(metrics_named_in, queries))
    named = set().union(*map(metrics_named_in, queries))
    wait_until(lambda: "sixtries_gc_pause_seconds_sum" in real(), "a first collection")
    assert named - real() == set()


def test_logs_name_the_room_and_the_command_but_no_token_guess_or_answer(watched):
    host, guest = watched.players
    lines = [json.loads(line) for line in watched.output.splitlines() if line.startswith("{")]
    [typo] = [line for line in lines if line.get("command_id") == "the-typo"]
    assert (typo["room"], typo["service"], typo["refused"]) == (host.code, "room", "not_a_word")
    for secret in (host.token, guest.token, *ANSWERS, "crane", "nymhp"):
        assert secret.lower() not in watched.output.lower()
