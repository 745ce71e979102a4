/** Turns stored or imported text back into a save, trusting none of it. */

import { TRIES } from "../../core/protocol/rules";
import { isRecord } from "../../core/storage";
import { isDay } from "./dates";
import type { Round } from "./round";
import type { PracticeTotals, Save } from "./save";

export type Fields = Record<string, unknown>;

export const isAmount = (value: unknown): value is number =>
  typeof value === "number" && value >= 0 && value < 1e9;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

const matches = (value: unknown, pattern: RegExp) =>
  typeof value === "string" && pattern.test(value);

const isGuess = (guess: unknown) =>
  isRecord(guess) &&
  matches(guess.place, /^([A-Z]{2})?$/) &&
  typeof (guess.text ?? "") === "string" &&
  [guess.km, guess.miles, guess.proximity].every(isAmount) &&
  Number(guess.proximity) <= 100 &&
  (guess.direction === null || matches(guess.direction, /^([NS][EW]?|[EW])$/));

const isAttempt = ([kind, attempt]: [string, unknown]) =>
  matches(kind, /^(flag|capital)$/) &&
  isRecord(attempt) &&
  typeof attempt.pick === "string" &&
  typeof attempt.right === "boolean";

const isRound = (round: unknown): round is Round =>
  isRecord(round) &&
  matches(round.status, /^(playing|won|lost)$/) &&
  Array.isArray(round.guesses) &&
  round.guesses.length >= (round.status === "playing" ? 0 : 1) &&
  round.guesses.length <= (round.status === "playing" ? TRIES - 1 : TRIES) &&
  round.guesses.every(isGuess) &&
  [round.hidden, round.rotated, round.archive, round.old].every((f) => typeof f === "boolean") &&
  isRecord(round.bonus) &&
  Object.entries(round.bonus).every(isAttempt);

const isTotals = (totals: unknown): totals is PracticeTotals =>
  isRecord(totals) && [totals.played, totals.wins, totals.winningGuesses].every(isAmount);

const isPractice = (practice: unknown): practice is Save["practice"] =>
  isRecord(practice) &&
  typeof practice.id === "string" &&
  (practice.round === undefined || isRound(practice.round));

/** `damaged` names the entries that had to be left out of `save`. */
export function readSave(data: unknown): { save: Save; damaged: string[] } | null {
  if (!isRecord(data) || !isRecord(data.days) || !isRecord(data.practiceTotals)) return null;
  const damaged: string[] = [];
  function sound<T>(all: Fields, isSound: (value: unknown, key: string) => value is T) {
    const kept: [string, T][] = [];
    for (const [key, value] of Object.entries(all)) {
      if (isSound(value, key)) kept.push([key, value]);
      else damaged.push(key);
    }
    return Object.fromEntries(kept);
  }
  const save: Save = {
    browser: String(data.browser ?? ""),
    days: sound(data.days, (round, day): round is Round => isDay(day) && isRound(round)),
    practiceTotals: sound(data.practiceTotals, isTotals),
    practice: isPractice(data.practice) ? data.practice : null,
    helpSeen: data.helpSeen === true,
    oldSaveRead: data.oldSaveRead === true,
  };
  return { save, damaged };
}
