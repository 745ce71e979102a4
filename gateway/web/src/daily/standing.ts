/** How a daily stands today, for pages that only mention it. */

import { isRecord, readText } from "../core/storage";
import { parseJson, readSave } from "./readSave";
import { isFinished } from "./round";
import { SAVE_VERSION } from "./save";
import { currentStreak } from "./stats";

export interface Standing {
  done: boolean;
  streak: number;
}

/** `name` is that of the game's `SaveFormat`. A damaged save is left for the game's page to mend. */
export function standingOf(name: string, today: string): Standing {
  const stored = parseJson(readText(`sixtries.${name}`) ?? "");
  const data = isRecord(stored) && stored.version === SAVE_VERSION && stored.data;
  const days =
    readSave({ name, isValid: () => true, combine: (kept) => kept }, data)?.save.days ?? {};
  return { done: isFinished(days[today]), streak: currentStreak(days, today) };
}
