// What the slides say, worked out from rows and reviews.
import type { Ranked } from "../../core/connection/state";
import type { Review, Row, Try } from "../../core/protocol/messages";
import { TRIES } from "../../core/protocol/rules";
import type { CommonGuess } from "../../games/slide";

const GUESSES_SHOWN = 6;
/** From this many players on, nobody can put a word on the screen by guessing it alone. */
const CLASS = 10;

const isRight = (colours?: string | null) => !!colours && /^g+$/.test(colours);

/** The colours of a player's tries in a shared round. Rows can lag a round behind the room. */
export const gridIn = (row: Row, round: number | null) =>
  row.round === round ? (row.grid ?? []) : [];

export const hasSolved = (row: Row, round: number | null) =>
  row.round === round && isRight(row.latest);

/** How many of these solves took one try, two, and so on. */
export const spreadOf = (tries: number[]) =>
  Array.from({ length: TRIES }, (_, at) => tries.filter((count) => count === at + 1).length);

/** As few pages as hold them, of even length. There is always one. */
export function pagesOf<Line>(lines: Line[], most: number): Line[][] {
  const count = Math.max(1, Math.ceil(lines.length / most));
  const size = Math.ceil(lines.length / count);
  return Array.from({ length: count }, (_, page) => lines.slice(page * size, (page + 1) * size));
}

/** How many places a player has gained. Nobody climbs by standing still while others leave. */
export function climbOf({ row, place }: Ranked, before: Map<string, number>, round: number | null) {
  return hasSolved(row, round) ? Math.max(0, (before.get(row.player) ?? place) - place) : 0;
}

/** From 0 to 1: the puzzles closed, and a part of the open one for its best try so far. */
export function progressOf({ round, grid = [], done, out }: Row, puzzles: number) {
  if (out) return Math.max(0, round - 1) / puzzles;
  // A closed board's colours stay until the next guess.
  const open = done || grid.length === TRIES || isRight(grid.at(-1)) ? [] : grid;
  const greens = open.map((colours) => colours.replace(/[^g]/g, "").length / colours.length);
  const part = 0.05 * open.length + 0.6 * Math.max(0, ...greens);
  return Math.min(1, (round + part) / puzzles);
}

const keyOf = (attempt: Try) => ("text" in attempt ? attempt.text : attempt.place);

/** Higher for a guess that came closer. */
const nearness = (attempt: Try) =>
  "text" in attempt
    ? [...attempt.colours].reduce((sum, colour) => sum + "-yg".indexOf(colour), 0)
    : attempt.proximity;

/** People's wrong guesses but the rude ones, the commonest first and then the closest. */
export function commonGuesses({
  answer,
  boards,
  rude = [],
}: Pick<Review, "answer" | "boards" | "rude">): CommonGuess[] {
  const counts = new Map<string, CommonGuess>();
  for (const attempt of boards.flatMap(({ bot, tries }) => (bot ? [] : tries))) {
    const key = keyOf(attempt);
    if (key === answer || rude.includes(key)) continue;
    counts.set(key, { attempt, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  return [...counts.values()]
    .filter(({ count }) => count > 1 || boards.length < CLASS)
    .sort((a, b) => b.count - a.count || nearness(b.attempt) - nearness(a.attempt))
    .slice(0, GUESSES_SHOWN);
}
