import type { GameSettings, Me, PreviousBoard } from "../../core/protocol/messages";

export const puzzleCount = (settings: GameSettings) =>
  settings.mode === "blitz" ? settings.rounds : settings.puzzles;

/** From 1. Who is out stays on the puzzle that they missed. */
export const puzzleNumber = (round: number, out: boolean | undefined, count: number) =>
  Math.min(out ? round : round + 1, count);

/** The open board, or else the one last closed. */
export const boardOf = (me: Me): PreviousBoard =>
  me.open || me.tries.length || !me.previous ? { round: me.round, tries: me.tries } : me.previous;

/** `75` is "1:15". */
export const clockFace = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
