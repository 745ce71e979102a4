import { teamText } from "./text";

/** Filled shapes on a 24 × 24 grid, in the order of the teams' names. */
const SHAPES = [
  "M12 2l3 6.6 7 .8-5.2 4.8 1.4 7.1L12 17.8l-6.2 3.5 1.4-7.1L2 9.4l7-.8z",
  "M12 2c4 5 7 9 7 13a7 7 0 0 1-14 0c0-4 3-8 7-13z",
  "M12 21l-8-8.5A5.3 5.3 0 0 1 12 6a5.3 5.3 0 0 1 8 6.5z",
  "M12 2l6 8h-3l6 8h-7v4h-4v-4H3l6-8H6z",
  "M11 3a9.2 9.2 0 1 0 10 11A8 8 0 0 1 11 3z",
  "M15 1L4 14h6l-1 9 11-13h-6z",
  "M7 4h10l5 6-10 11L2 10z",
  "M7 19a5 5 0 0 1-1-9.9 6 6 0 0 1 11.7 1A4.5 4.5 0 0 1 17.5 19z",
];

export const MOST_TEAMS = SHAPES.length;

export const teamName = (team: number) => teamText().names[team - 1] ?? "";

/** The teams' numbers, which count from 1. */
export const teamsUpTo = (count: number) => Array.from({ length: count }, (_, at) => at + 1);

/** A team's shape on its colour. `named` where the team's name is not written beside it. */
export function TeamMark({ team, named }: { team: number; named?: boolean }) {
  return (
    <svg
      class="team-mark"
      data-team={team}
      viewBox="-3 -3 30 30"
      role="img"
      aria-label={teamName(team)}
      aria-hidden={!named}
    >
      <path d={SHAPES[team - 1]} />
    </svg>
  );
}
