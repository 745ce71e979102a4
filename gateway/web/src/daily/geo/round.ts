/** One round as it is saved, and the rules that change it. */

import type { BonusRound, GeoTry, JudgedRound } from "../../core/protocol/messages";
import { addDays } from "./dates";

export type BonusKind = BonusRound["kind"];

/** An old save may hold a name that is no place of ours: then `place` is empty and `text` has it. */
export interface Guess extends GeoTry {
  text?: string;
}

export interface Challenge {
  hidden: boolean;
  rotated: boolean;
}

export interface Round extends Challenge {
  guesses: Guess[];
  status: JudgedRound["status"];
  /** Played after its day: it counts in the statistics, but not for the streak. */
  archive: boolean;
  /** Scored by the old version, which had another answer. */
  old: boolean;
  bonus: Partial<Record<BonusKind, { pick: string; right: boolean }>>;
}

export const newRound = ({ hidden, rotated }: Challenge): Round => ({
  guesses: [],
  status: "playing",
  hidden,
  rotated,
  archive: false,
  old: false,
  bonus: {},
});

export const isBegun = (round: Round | undefined) => !!round?.guesses.length;

/** Begun on its own day and not finished, so it can still count for the streak. */
export const isInProgress = (round: Round | undefined) =>
  round?.status === "playing" && isBegun(round) && !round.archive;

export const isFinished = (round: Round | undefined) => !!round && round.status !== "playing";

/** The places to send to the server: each known one once. */
export const guessedCodes = (round: Round) => [
  ...new Set(round.guesses.map(({ place }) => place).filter(Boolean)),
];

export const stars = (round: Round) => Object.values(round.bonus).filter((b) => b.right).length;

export const scored = (round: Round, { tries, status }: JudgedRound): Round => ({
  ...round,
  guesses: tries,
  status,
  old: false,
});

/** The first guess fixes the settings. Until then a saved round only remembers what was lifted. */
export function withSettings(saved: Round | undefined, hide: boolean, rotate: boolean): Round {
  const round = saved ?? newRound({ hidden: true, rotated: true });
  if (isBegun(round)) return round;
  return { ...round, hidden: round.hidden && hide, rotated: round.rotated && rotate };
}

/** A round that was begun on its own day can be finished on the next and still count for the streak. */
export const isArchive = (round: Round, day: string, today: string) =>
  round.archive || day < (isBegun(round) ? addDays(today, -1) : today);
