import { number } from "../../core/i18n/format";
import type { Row, TeamStanding } from "../../core/protocol/messages";

/** What the server will put in `results.teams`, from the players so far. */
export function teamStandings(players: Pick<Row, "player" | "points" | "team">[]): TeamStanding[] {
  const numbers = [...new Set(players.flatMap(({ team }) => team ?? []))];
  const teams = numbers.map((team) => {
    const members = players.filter((player) => player.team === team);
    const total = members.reduce((sum, { points }) => sum + points, 0);
    return { team, points: total / members.length, players: members.map(({ player }) => player) };
  });
  return teams
    .map((each) => ({
      ...each,
      place: 1 + teams.filter(({ points }) => points > each.points).length,
    }))
    .sort((a, b) => a.place - b.place || a.team - b.team);
}

/** One decimal, or two where that would make teams look level that are not. */
export function pointsFormat(teams: TeamStanding[]) {
  const shown = (digits: number) => (points: number) =>
    number(points, { maximumFractionDigits: digits });
  const means = [...new Set(teams.map(({ points }) => points))];
  return new Set(means.map(shown(1))).size < means.length ? shown(2) : shown(1);
}
