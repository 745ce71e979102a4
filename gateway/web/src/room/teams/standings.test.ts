// tests/rules/test_team_standings.py puts the same cases to the server. A player is
// [id, team, points], and a team [team, place, points, ids].
import assert from "node:assert/strict";
import { test } from "node:test";
import cases from "./samples/standings.json";
import { pointsFormat, teamStandings } from "./standings";

for (const { about, players, teams } of cases) {
  test(about, () => {
    const rows = (players as [string, number, number][]).map(([player, team, points]) => ({
      player,
      team,
      points,
    }));
    const lines = teamStandings(rows);
    assert.deepEqual(
      lines.map(({ team, place, points, players }) => [team, place, points, players.join("")]),
      teams,
    );
  });
}

test("teams that are not level never show the same points", () => {
  const shown = (...means: number[]) =>
    means.map(pointsFormat(means.map((points) => ({ team: 1, place: 1, points, players: [] }))));
  assert.deepEqual(shown(13 / 3, 13 / 3, 4), ["4.3", "4.3", "4"]);
  assert.deepEqual(shown(13 / 3, 4.3), ["4.33", "4.3"]);
});
