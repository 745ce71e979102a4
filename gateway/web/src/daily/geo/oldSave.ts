/** The save of the open-source Worldle of 2022: four storage keys, each holding JSON. */

import type { GeoTry } from "../../core/protocol/messages";
import { TRIES } from "../../core/protocol/rules";
import { isRecord } from "../../core/storage";
import { isDay } from "../dates";
import { type Fields, isAmount, parseJson } from "../readSave";
import type { Days } from "../save";
import { type GeoRound, type Guess, newRound } from "./round";

export const OLD_KEYS = ["guesses", "settings", "hideImageMode", "rotationMode"];
const KM_PER_MILE = 1.609344;

export interface OldSettings {
  units?: "km" | "miles";
  theme?: "light" | "dark";
  hide?: boolean;
  rotate?: boolean;
}

export interface OldSave {
  days: Days<GeoRound>;
  settings: OldSettings;
  damaged: string[];
}

interface OldGuess {
  name: string;
  distance: number;
  direction?: unknown;
}

export type FindCode = (name: string) => string | undefined;

const isOldGuess = (guess: unknown): guess is OldGuess =>
  isRecord(guess) && typeof guess.name === "string" && isAmount(guess.distance);

/** A key's value, whether it is still JSON text, as in storage, or was unpacked by hand. */
function fieldsOf(value: unknown): Fields {
  const unpacked = typeof value === "string" ? parseJson(value) : value;
  return isRecord(unpacked) ? unpacked : {};
}

function convertGuess({ name, distance, direction }: OldGuess, findCode: FindCode): Guess {
  const km = distance / 1000;
  const place = findCode(name);
  // The last two letters of ENE or NNE are its diagonal.
  const arrow = /[NS][EW]$|^[NSEW]$/.exec(String(direction))?.[0] as GeoTry["direction"];
  return {
    ...(place ? { place } : { place: "", text: name }),
    km: Math.round(km),
    miles: Math.round(km / KM_PER_MILE),
    direction: (distance && arrow) || null,
    proximity: distance ? Math.min(99, Math.max(0, Math.floor((20_000 - km) / 200))) : 100,
  };
}

function convertSettings({ distanceUnit, theme, noImageMode, rotationMode }: Fields): OldSettings {
  return {
    ...((distanceUnit === "km" || distanceUnit === "miles") && { units: distanceUnit }),
    ...((theme === "light" || theme === "dark") && { theme }),
    ...(typeof noImageMode === "boolean" && { hide: noImageMode }),
    ...(typeof rotationMode === "boolean" && { rotate: rotationMode }),
  };
}

/** Takes the four keys, on their own or under `storage`, or just the value of `guesses`. */
export function readOldSave(data: unknown, today: string, findCode: FindCode): OldSave | null {
  if (!isRecord(data)) return null;
  let keys = isRecord(data.storage) ? data.storage : data;
  if (Object.keys(keys).some(isDay)) keys = { guesses: keys };
  const settings = convertSettings(fieldsOf(keys.settings));
  const played = Object.entries(fieldsOf(keys.guesses));
  const unreadable = typeof keys.guesses === "string" && !isRecord(parseJson(keys.guesses));
  if (!played.length && !unreadable && !Object.keys(settings).length) return null;

  const [hiddenOn, rotatedOn] = [fieldsOf(keys.hideImageMode), fieldsOf(keys.rotationMode)];
  const days: Days<GeoRound> = {};
  const damaged = unreadable ? ["guesses"] : [];
  for (const [day, all] of played) {
    if (!isDay(day) || !Array.isArray(all) || !all.every(isOldGuess)) {
      damaged.push(day);
    } else if (all.length) {
      const win = all.slice(0, TRIES).findIndex(({ distance }) => distance === 0) + 1;
      const guesses = all.slice(0, win || TRIES).map((guess) => convertGuess(guess, findCode));
      const over = guesses.length === TRIES || day < today;
      const status: GeoRound["status"] = win ? "won" : over ? "lost" : "playing";
      const hidden = (hiddenOn[day] ?? (day >= today && settings.hide)) === true;
      const rotated = (rotatedOn[day] ?? (day >= today && settings.rotate)) === true;
      days[day] = { ...newRound({ hidden, rotated }), guesses, status, old: true };
    }
  }
  return { days, settings, damaged };
}
