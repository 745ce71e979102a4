/** Turns stored or imported text back into a save, trusting none of it. */

import { TRIES } from "../core/protocol/rules";
import { isRecord } from "../core/storage";
import { isDay } from "./dates";
import type { Round } from "./round";
import type { PracticeTotals, Save, SaveFormat } from "./save";

export type Fields = Record<string, unknown>;

export const isAmount = (value: unknown): value is number =>
  typeof value === "number" && value >= 0 && value < 1e9;

export function parseJson(text: string): unknown {
  try {
    // Copied through some programs, Ñ comes as N and a tilde.
    return JSON.parse(text.trim().normalize());
  } catch {
    return undefined;
  }
}

export const matches = (value: unknown, pattern: RegExp) =>
  typeof value === "string" && pattern.test(value);

/** `mayGiveUp`: it can be lost without a guess. */
const hasCommonFields = (round: unknown, mayGiveUp: boolean): round is Round & Fields =>
  isRecord(round) &&
  matches(round.status, /^(playing|won|lost)$/) &&
  Array.isArray(round.guesses) &&
  round.guesses.length >=
    (round.status === "playing" || (mayGiveUp && round.status === "lost") ? 0 : 1) &&
  round.guesses.length <= (round.status === "playing" ? TRIES - 1 : TRIES) &&
  [round.archive, round.old].every((flag) => typeof flag === "boolean");

const isTotals = (totals: unknown): totals is PracticeTotals =>
  isRecord(totals) && [totals.played, totals.wins, totals.winningGuesses].every(isAmount);

/** `damaged` names the entries that had to be left out of `save`. */
export function readSave<R extends Round>(
  format: SaveFormat<R>,
  data: unknown,
): { save: Save<R>; damaged: string[] } | null {
  if (!isRecord(data) || !isRecord(data.days) || !isRecord(data.practiceTotals)) return null;
  const isRound = (round: unknown, mayGiveUp = false): round is R =>
    hasCommonFields(round, mayGiveUp) && format.isValid(round);
  const isPractice = (practice: unknown): practice is Save<R>["practice"] =>
    isRecord(practice) &&
    typeof practice.id === "string" &&
    (practice.round === undefined || isRound(practice.round, true));
  const damaged: string[] = [];
  function valid<T>(all: Fields, isValid: (value: unknown, key: string) => value is T) {
    const kept: [string, T][] = [];
    for (const [key, value] of Object.entries(all)) {
      if (isValid(value, key)) kept.push([key, value]);
      else damaged.push(key);
    }
    return Object.fromEntries(kept);
  }
  const save: Save<R> = {
    browser: String(data.browser ?? ""),
    days: valid(data.days, (round, day): round is R => isDay(day) && isRound(round)),
    practiceTotals: valid(data.practiceTotals, isTotals),
    practice: isPractice(data.practice) ? data.practice : null,
    helpSeen: data.helpSeen === true,
    oldSaveRead: data.oldSaveRead === true,
  };
  return { save, damaged };
}
