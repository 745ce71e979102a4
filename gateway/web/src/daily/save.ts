/** The save's format, and how two saves become one. */

import { isBegun, isFinished, type Round } from "./round";

export const SAVE_VERSION = 1;

/** What a game adds to the format. */
export interface SaveFormat<R extends Round> {
  /** It is stored under `sixtries.NAME`. */
  name: string;
  /** Stored beside the rounds, so that the text of a backup says whose it is. */
  label?: Record<string, string>;
  /** Checks the guesses and the game's own fields. The rest has been checked. */
  isValid(round: Round & Record<string, unknown>): boolean;
  /** Of two rounds of one day, the better one with whatever it takes over from the other. */
  combine(kept: R, other: R): R;
}

export type Days<R extends Round = Round> = Record<string, R>;

export interface PracticeTotals {
  played: number;
  wins: number;
  winningGuesses: number;
}

/** What an exported file carries. */
export interface History<R extends Round = Round> {
  days: Days<R>;
  /** By browser, so that no import counts a round twice. */
  practiceTotals: Record<string, PracticeTotals>;
}

export interface Save<R extends Round> extends History<R> {
  /** This browser's random key in `practiceTotals`. */
  browser: string;
  practice: { id: string; round?: R } | null;
  helpSeen: boolean;
  /** Whether what another program stored in this browser has been imported. */
  oldSaveRead: boolean;
}

export const emptySave = <R extends Round>(browser: string): Save<R> => ({
  browser,
  days: {},
  practiceTotals: {},
  practice: null,
  helpSeen: false,
  oldSaveRead: false,
});

/** Of two rounds of one day, the first of these that differs decides which is kept. */
const ranking = (round: Round) => [
  isFinished(round),
  isBegun(round),
  !round.archive,
  round.status === "won",
  !round.old,
  round.status === "won" ? -round.guesses.length : round.guesses.length,
];

function betterFirst<R extends Round>(ours: R, theirs: R): [R, R] {
  const rival = ranking(theirs);
  const lead = ranking(ours)
    .map((item, at) => Number(item) - Number(rival[at]))
    .find(Boolean);
  return (lead ?? 0) < 0 ? [theirs, ours] : [ours, theirs];
}

function mergeRecords<T>(
  ours: Record<string, T>,
  theirs: Record<string, T>,
  choose: (ours: T, theirs: T) => T,
): Record<string, T> {
  const merged = new Map(Object.entries(ours));
  for (const [key, value] of Object.entries(theirs)) {
    const known = merged.get(key);
    merged.set(key, known ? choose(known, value) : value);
  }
  return Object.fromEntries(merged);
}

export const merge = <R extends Round>(
  format: SaveFormat<R>,
  ours: Save<R>,
  theirs: History<R>,
): Save<R> => ({
  ...ours,
  days: mergeRecords(ours.days, theirs.days, (a, b) => format.combine(...betterFirst(a, b))),
  practiceTotals: mergeRecords(ours.practiceTotals, theirs.practiceTotals, (a, b) =>
    b.played > a.played ? b : a,
  ),
});

export const withDay = <R extends Round>(save: Save<R>, day: string, round: R): Save<R> => ({
  ...save,
  days: { ...save.days, [day]: round },
});

/** Counts the round once, when it ends. A round that another tab has moved on from is dropped. */
export function withPractice<R extends Round>(save: Save<R>, id: string, round: R): Save<R> {
  if (save.practice?.id !== id) return save;
  const next = { ...save, practice: { id, round } };
  if (!isFinished(round) || isFinished(save.practice.round)) return next;
  const { played = 0, wins = 0, winningGuesses = 0 } = save.practiceTotals[save.browser] ?? {};
  const won = Number(round.status === "won");
  const totals = {
    played: played + 1,
    wins: wins + won,
    winningGuesses: winningGuesses + won * round.guesses.length,
  };
  return { ...next, practiceTotals: { ...save.practiceTotals, [save.browser]: totals } };
}
