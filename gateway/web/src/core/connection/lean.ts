// The lean stream sends only what changed. These functions give back what the plain one would send.

import type { GoneRow, Me, Ok, PuzzleResult, RoomView, Row } from "../protocol/messages";

/** A player's id, then as many of `MOVING` as it takes to cover those that changed. */
type ShortRow = [string, ...unknown[]];
export type LeanRows = (ShortRow | Row | GoneRow)[];

const MOVING = ["guesses", "latest", "key", "round", "points", "solved", "done", "grid"];

export const wholeRows = (known: Map<string, Row>, rows: LeanRows) =>
  rows.map((row) => {
    if (!Array.isArray(row)) return row;
    const [player, ...values] = row;
    const changed = Object.fromEntries(values.map((value, index) => [MOVING[index], value]));
    return { ...known.get(player), ...changed } as Row;
  });

const OUTCOMES = ["solved", "missed", "skipped", "unfinished", "unplayed"];

function puzzleOf(character: string) {
  const number = character.charCodeAt(0) - 48;
  return { outcome: OUTCOMES[Math.floor(number / 7)], guesses: number % 7 } as PuzzleResult;
}

/** Results come once, with a character for each puzzle. After that they are `"same"`. */
export function fillInResults(room: RoomView, known?: RoomView) {
  if ((room.results as unknown) === "same") room.results = known?.results ?? null;
  for (const line of room.results?.standings ?? []) {
    if (typeof line.puzzles === "string") line.puzzles = Array.from(line.puzzles, puzzleOf);
  }
}

export function meAfter(known: Me, { step, me, try: tried }: Ok): Me | undefined {
  if (step === "open" && tried) return { ...known, tries: [...known.tries, tried] };
  return step && me ? { ...me, history: [...known.history, ...me.history] } : me;
}
