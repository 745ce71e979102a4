"""A mode in one file is validated, stored, played and scored by the real services."""

import re
from pathlib import Path

from sixtries_modes import MODES
from tests.support.client import Player, call
from tests.support.stack import Stack

ROOT = Path(__file__).parents[2]


async def test_a_mode_in_one_file(tmp_path):
    with Stack(tmp_path, {"PYTHONPATH": str(Path(__file__).parent / "toy_mode")}).start() as stack:
        assert "sudden_death" in (await call(stack.url, "GET", "/openapi.json")).text
        ada = await Player.host(stack.url, "Ada", mode="sudden_death", rounds=2)
        await ada.do("configure", settings={"answers": ["trace", "robot"]})
        bo, cy = await ada.guest("Bo"), await ada.guest("Cy")
        await ada.start()
        await bo.guess("trace")
        await ada.guess("trace")
        await cy.do("skip", round=0)
        await cy.until(lambda: cy.room["round"] == 1 and cy.rows[cy.id].get("out"))
        assert not cy.me["open"]
        await bo.guess("crane", "robot")
        await ada.guess("robot")
        standings = (await cy.results())["standings"]
        assert [(line["name"], line["points"]) for line in standings] == [
            ("Bo", 22),
            ("Ada", 2),
            ("Cy", 0),
        ]


def test_no_other_code_names_a_mode():
    folders = ("libs", "services", "gateway/sixtries_gateway")
    quoted = re.compile("|".join(f'"{name}"' for name in MODES))
    naming = [
        f"{path.name}: {line.strip()}"
        for folder in folders
        for path in (ROOT / folder).rglob("*.py")
        if path.parent.name != "sixtries_modes"
        for line in path.read_text(encoding="utf-8").splitlines()
        if quoted.search(line)
    ]
    assert naming == ['game_settings.py: mode: Mode = "marathon"']
