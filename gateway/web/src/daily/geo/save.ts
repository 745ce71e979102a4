/** The save's format, and how two saves become one. */

import { type Challenge, isBegun, isFinished, type Round } from "./round";

export const SAVE_VERSION = 1;

export type Days = Record<string, Round>;

export interface PracticeTotals {
  played: number;
  wins: number;
  winningGuesses: number;
}

/** What an exported file carries. */
export interface History {
  days: Days;
  /** By browser, so that no import counts a round twice. */
  practiceTotals: Record<string, PracticeTotals>;
}

export interface Save extends History {
  /** This browser's random key in `practiceTotals`. */
  browser: string;
  practice: { id: string; round?: Round } | null;
  helpSeen: boolean;
  oldSaveRead: boolean;
}

export const emptySave = (browser: string): Save => ({
  browser,
  days: {},
  practiceTotals: {},
  practice: null,
  helpSeen: false,
  oldSaveRead: false,
});

/** Of two rounds of one day, the first of these that differs decides which is kept. */
const merits = (round: Round) => [
  isFinished(round),
  isBegun(round),
  !round.archive,
  round.status === "won",
  !round.old,
  round.status === "won" ? -round.guesses.length : round.guesses.length,
];

function mergeRounds(ours: Round, theirs: Round): Round {
  const rival = merits(theirs);
  const lead = merits(ours)
    .map((merit, at) => Number(merit) - Number(rival[at]))
    .find(Boolean);
  const [kept, other] = (lead ?? 0) < 0 ? [theirs, ours] : [ours, theirs];
  return { ...kept, bonus: { ...other.bonus, ...kept.bonus } };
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

export const merge = (ours: Save, theirs: History): Save => ({
  ...ours,
  days: mergeRecords(ours.days, theirs.days, mergeRounds),
  practiceTotals: mergeRecords(ours.practiceTotals, theirs.practiceTotals, (a, b) =>
    b.played > a.played ? b : a,
  ),
});

export const withDay = (save: Save, day: string, round: Round): Save => ({
  ...save,
  days: { ...save.days, [day]: round },
});

/** Takes back "Show shape" or "Cancel rotation" in every round that has no guess yet. */
export function withChallengeRestored(save: Save, challenge: keyof Challenge): Save {
  const restored = (round: Round) => (isBegun(round) ? round : { ...round, [challenge]: true });
  const days = Object.entries(save.days).map(([day, round]) => [day, restored(round)]);
  const { practice } = save;
  return {
    ...save,
    days: Object.fromEntries(days),
    practice: practice?.round ? { ...practice, round: restored(practice.round) } : practice,
  };
}

/** Counts the round once, when it ends. A round that another tab has moved on from is dropped. */
export function withPractice(save: Save, id: string, round: Round): Save {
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
