import { isFinished } from "../round";
import type { Days } from "../save";
import { average, sum } from "../stats";
import { type GeoRound, stars } from "./round";

/** The statistics that only geography has. */
export function geoStats(days: Days<GeoRound>) {
  const rounds = Object.values(days).filter(isFinished);
  const closest = (unit: "km" | "miles") =>
    average(rounds.map((round) => Math.min(...round.guesses.map((guess) => guess[unit]))));
  return {
    bestDistance: { km: closest("km"), miles: closest("miles") },
    stars: sum(rounds.map(stars)),
  };
}
