/** Geography's part of the save. */

import { isRecord } from "../../core/storage";
import { isAmount, matches } from "../readSave";
import { isBegun } from "../round";
import type { Save, SaveFormat } from "../save";
import type { Challenge, GeoRound } from "./round";

export const FIRST_DAY = "2022-01-22";

export type GeoSave = Save<GeoRound>;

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

export const FORMAT: SaveFormat<GeoRound> = {
  name: "worldle",
  isValid: ({ guesses, hidden, rotated, bonus }) =>
    guesses.every(isGuess) &&
    [hidden, rotated].every((flag) => typeof flag === "boolean") &&
    isRecord(bonus) &&
    Object.entries(bonus).every(isAttempt),
  combine: (kept, other) => ({ ...kept, bonus: { ...other.bonus, ...kept.bonus } }),
};

/** Takes back "Show shape" or "Cancel rotation" in every round that has no guess yet. */
export function withChallengeRestored(save: GeoSave, challenge: keyof Challenge): GeoSave {
  const restored = (round: GeoRound) => (isBegun(round) ? round : { ...round, [challenge]: true });
  const days = Object.entries(save.days).map(([day, round]) => [day, restored(round)]);
  const { practice } = save;
  return {
    ...save,
    days: Object.fromEntries(days),
    practice: practice?.round ? { ...practice, round: restored(practice.round) } : practice,
  };
}
