/** A round of the daily word as it is saved. */

import type { JudgedWordRound, WordTry } from "../../core/protocol/messages";
import { isBegun, type Round } from "../round";

export const FIRST_DAY = "2026-11-01";

export interface WordRound extends Round {
  guesses: WordTry[];
  hard: boolean;
  /** The answer's true spelling, once the round is over. */
  spelling?: string;
}

/** The first guess fixes hard mode. */
export const withSettings = (saved: WordRound | undefined, hard: boolean): WordRound =>
  saved && isBegun(saved)
    ? saved
    : { guesses: [], status: "playing", archive: false, old: false, hard };

export const guessedWords = (round: WordRound) => round.guesses.map(({ text }) => text);

export const scored = (round: WordRound, judged: JudgedWordRound, hard: boolean): WordRound => ({
  ...round,
  guesses: judged.tries,
  status: judged.status,
  hard,
  spelling: judged.answer?.spelling,
});
