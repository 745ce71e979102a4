/** A geography round as it is saved, and the rules that change it. */

import type { BonusRound, GeoTry, JudgedRound } from "../../core/protocol/messages";
import { isBegun, type Round } from "../round";

export type BonusKind = BonusRound["kind"];

/** An old save may hold a name that is no place of ours: then `place` is empty and `text` has it. */
export interface Guess extends GeoTry {
  text?: string;
}

export interface Challenge {
  hidden: boolean;
  rotated: boolean;
}

export interface GeoRound extends Round, Challenge {
  guesses: Guess[];
  bonus: Partial<Record<BonusKind, { pick: string; right: boolean }>>;
}

export const newRound = ({ hidden, rotated }: Challenge): GeoRound => ({
  guesses: [],
  status: "playing",
  hidden,
  rotated,
  archive: false,
  old: false,
  bonus: {},
});

/** The places to send to the server: each known one once. */
export const guessedCodes = (round: GeoRound) => [
  ...new Set(round.guesses.map(({ place }) => place).filter(Boolean)),
];

export const stars = (round: GeoRound) => Object.values(round.bonus).filter((b) => b.right).length;

export const scored = (round: GeoRound, { tries, status }: JudgedRound): GeoRound => ({
  ...round,
  guesses: tries,
  status,
  old: false,
});

/** The first guess fixes the settings. Until then a saved round only remembers what was lifted. */
export function withSettings(
  saved: GeoRound | undefined,
  hide: boolean,
  rotate: boolean,
): GeoRound {
  const round = saved ?? newRound({ hidden: true, rotated: true });
  if (isBegun(round)) return round;
  return { ...round, hidden: round.hidden && hide, rotated: round.rotated && rotate };
}
