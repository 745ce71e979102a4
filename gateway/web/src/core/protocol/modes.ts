// What the pages need to know about a mode. The table itself is generated from the Python modes.
import { type GameSettings, MODES, type PuzzleResult } from "./messages";

export type ModeName = GameSettings["mode"];

interface Mode {
  pacing: "own_pace" | "together";
  /** The outcomes of a puzzle that end a player's game. */
  outOn: readonly PuzzleResult["outcome"][];
  /** Some players go out after each round, and latecomers only watch. */
  knocksOut: boolean;
  /** Extra points for the first, second and third to solve a shared round. */
  finishBonus: readonly number[];
}

/** In the order in which they are offered. */
export const MODE_NAMES = Object.keys(MODES) as ModeName[];

export const modeOf = ({ mode }: { mode: ModeName }): Mode => MODES[mode];

/** Whether everybody plays the same round at once, against a clock for each round. */
export const playsTogether = (settings: { mode: ModeName }) =>
  modeOf(settings).pacing === "together";
