// Who stands on the podium, on a phone as on the projector.
import type { Results } from "../../core/protocol/messages";

const STEPS = 3;

/** The first three places. Those who share one share its step, and the next place is left out. */
export function stepsOf<Line extends { place: number }>(lines: Line[]) {
  const places = new Set(lines.map(({ place }) => place).filter((place) => place <= STEPS));
  return [...places]
    .sort((a, b) => a - b)
    .map((place) => ({ place, lines: lines.filter((line) => line.place === place) }));
}

/** Nobody gets a step without a solve. In a game of teams, the teams get them. */
export const peopleOnPodium = ({ standings, teams }: Results) =>
  teams?.length ? [] : standings.filter(({ place, solved }) => place <= STEPS && solved > 0);

export function teamsOnPodium({ standings, teams = [] }: Results) {
  const scored = new Set(standings.filter(({ solved }) => solved > 0).map(({ team }) => team));
  return teams.filter(({ place, team }) => place <= STEPS && scored.has(team));
}
