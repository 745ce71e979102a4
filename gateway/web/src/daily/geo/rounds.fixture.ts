/** Rounds for tests. */

import { type GeoRound, newRound } from "./round";

const MISS = { place: "EG", km: 3084, miles: 1916, direction: "S", proximity: 84 } as const;
const HIT = { place: "KE", km: 0, miles: 0, direction: null, proximity: 100 };

export const begun = (misses: number, more: Partial<GeoRound> = {}): GeoRound => ({
  ...newRound({ hidden: false, rotated: false }),
  guesses: Array(misses).fill(MISS),
  ...more,
});

export const won = (guesses = 2, more: Partial<GeoRound> = {}) =>
  begun(0, { guesses: [...begun(guesses - 1).guesses, HIT], status: "won", ...more });

export const lost = (more: Partial<GeoRound> = {}) => begun(6, { status: "lost", ...more });
