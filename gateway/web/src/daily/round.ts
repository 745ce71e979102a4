/** What the daily mechanism knows of a round. A game's own round adds to it. */

import { addDays } from "./dates";

export interface Round {
  guesses: unknown[];
  status: "playing" | "won" | "lost";
  /** Played after its day: it counts in the statistics, but not for the streak. */
  archive: boolean;
  /** Imported from another program, which had another answer. */
  old: boolean;
}

export const isBegun = (round: Round | undefined) => !!round?.guesses.length;

/** Begun on its own day and not finished, so it can still count for the streak. */
export const isInProgress = (round: Round | undefined) =>
  round?.status === "playing" && isBegun(round) && !round.archive;

export const isFinished = (round: Round | undefined) => !!round && round.status !== "playing";

/** A round that was begun on its own day can be finished on the next and still count for the streak. */
export const isArchive = (round: Round, day: string, today: string) =>
  round.archive || day < (isBegun(round) ? addDays(today, -1) : today);
