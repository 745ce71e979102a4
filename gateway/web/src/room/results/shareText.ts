import type { PuzzleResult } from "../../core/protocol/messages";

const PER_LINE = 10;

/** The tries of a solved puzzle as a keycap, a cross for a miss, a blank for the rest. */
function symbol({ outcome, guesses }: PuzzleResult) {
  if (outcome === "solved") return `${guesses}\ufe0f\u20e3`;
  return outcome === "missed" || outcome === "skipped" ? "❌" : "⬜";
}

/** A player's game without its answers, so that a class next door can play the same list. */
export function symbolLines(puzzles: PuzzleResult[]): string[] {
  return Array.from({ length: Math.ceil(puzzles.length / PER_LINE) }, (_, line) =>
    puzzles
      .slice(line * PER_LINE, (line + 1) * PER_LINE)
      .map(symbol)
      .join(""),
  );
}
