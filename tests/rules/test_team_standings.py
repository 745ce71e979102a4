"""The pages work out live team standings themselves, and must pass the same cases."""

import json

import pytest

from sixtries_rules.standings import team_standings
from tests.support.browser import WEB

CASES = json.loads((WEB / "src/room/teams/samples/standings.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_the_server_ranks_teams_as_the_pages_do(case):
    fields = ("player", "team", "points")
    lines = team_standings([dict(zip(fields, player, strict=True)) for player in case["players"]])
    assert [
        [line["team"], line["place"], line["points"], "".join(line["players"])] for line in lines
    ] == case["teams"]
