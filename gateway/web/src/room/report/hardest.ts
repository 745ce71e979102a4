import type { GameSettings, PuzzleReport, SettingsChange } from "../../core/protocol/messages";

const REPLAYED = 5;
const DRAWN_LENGTHS = [4, 5, 6, 7, 8] as const;

/** A puzzle that nobody reached says nothing of how hard it is, and comes last. */
const share = ({ solved, played }: PuzzleReport) => (played ? solved / played : 2);

export const hardestFirst = (puzzles: PuzzleReport[]) =>
  [...puzzles].sort(
    (a, b) =>
      share(a) - share(b) ||
      (b.mean_tries ?? 0) - (a.mean_tries ?? 0) ||
      b.played - a.played ||
      a.round - b.round,
  );

/** Those that somebody failed. Only if everybody solved them all do the tries decide. */
export function hardestFew(puzzles: PuzzleReport[]) {
  const reached = puzzles.filter(({ played }) => played > 0);
  const failed = reached.filter(({ played, solved }) => solved < played);
  return hardestFirst(failed.length ? failed : reached).slice(0, REPLAYED);
}

/** The change that makes `puzzles` a room's own list. */
export function asOwnList(
  puzzles: PuzzleReport[],
  { game, language }: Pick<GameSettings, "game" | "language">,
): SettingsChange {
  const answers = puzzles.map(({ spelling, hint }) =>
    hint ? { answer: spelling, hint } : spelling,
  );
  if (game !== "word") return { game, answers };
  const letters = DRAWN_LENGTHS.find((n) => puzzles.every(({ answer }) => answer.length === n));
  return { game, language, letters: letters ?? "any", answers };
}
