import type { GameSettings } from "../../core/protocol/messages";
import { playsTogether } from "../../core/protocol/modes";

export const puzzleCount = (settings: GameSettings) =>
  playsTogether(settings) ? settings.rounds : settings.puzzles;

/** From 1. Who is out stays on the puzzle that they missed. */
export const puzzleNumber = (round: number, out: boolean | undefined, count: number) =>
  Math.min(out ? round : round + 1, count);

/** `75` is "1:15". */
export const clockFace = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
