/** Statistics are worked out from the saved rounds, never stored. */

import { TRIES } from "../core/protocol/rules";
import { addDays } from "./dates";
import { isFinished, isInProgress, type Round } from "./round";
import type { Days, History, PracticeTotals } from "./save";

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The wins in a row that end on `day`. */
function streakEnding(days: Days, day: string): number {
  let length = 0;
  for (let at = day; days[at]?.status === "won" && !days[at]?.archive; at = addDays(at, -1)) {
    length++;
  }
  return length;
}

export function currentStreak(days: Days, today: string): number {
  if (isFinished(days[today])) return streakEnding(days, today);
  const yesterday = addDays(today, -1);
  return streakEnding(days, isInProgress(days[yesterday]) ? addDays(yesterday, -1) : yesterday);
}

function bestStreak(days: Days): number {
  const lastOfARun = (day: string) => {
    const next = days[addDays(day, 1)];
    return next?.status !== "won" || next.archive;
  };
  const ends = Object.keys(days).filter(lastOfARun);
  return Math.max(0, ...ends.map((day) => streakEnding(days, day)));
}

/** The chart's bar for a finished round: 0 to 5 for wins, and the last for losses. */
export const barOf = (round: Round) => (round.status === "won" ? round.guesses.length - 1 : TRIES);

/** Rounded to a whole number, and 0 of no values. */
export const average = (values: number[]) =>
  values.length ? Math.round(sum(values) / values.length) : 0;

export function dailyStats(days: Days, today: string) {
  const rounds = Object.values(days).filter(isFinished);
  return {
    played: rounds.length,
    winPercent: average(rounds.map((round) => (round.status === "won" ? 100 : 0))),
    currentStreak: currentStreak(days, today),
    bestStreak: bestStreak(days),
    bars: Array.from(
      { length: TRIES + 1 },
      (_, bar) => rounds.filter((round) => barOf(round) === bar).length,
    ),
  };
}

/** The average is of the rounds that were won. */
export function practiceStats({ practiceTotals }: History) {
  const total = (field: keyof PracticeTotals) =>
    sum(Object.values(practiceTotals).map((totals) => totals[field]));
  const wins = total("wins");
  return {
    played: total("played"),
    wins,
    averageGuesses: wins ? total("winningGuesses") / wins : null,
  };
}
