import { codeOf } from "../geo/match";
import type { Places } from "../geo/places";
import { changeSettings, chosenSettings } from "../settings/settings";
import { readText } from "../shell/storage";
import { localDay } from "./dates";
import { OLD_KEYS } from "./oldSave";
import { merge } from "./save";
import { readImport } from "./saveFile";
import { changeSave, freshSave } from "./saveStore";

/** Adds the text's history to this browser's. Settings already chosen here stand. */
export function importText(text: string, places: Places) {
  const read = readImport(text, localDay(new Date()), (name) => codeOf(places.index, name));
  if (typeof read === "string") return read;
  changeSave((current) => merge(current, read.history));
  changeSettings({ ...read.settings, ...chosenSettings() });
  return read;
}

/** Reads the old version's keys the first time that it finds any, and leaves them as they are. */
export function importOldSaveOnce(places: Places) {
  const keys = OLD_KEYS.map((key) => [key, readText(key)]);
  if (freshSave().oldSaveRead || (readText("guesses") === null && readText("settings") === null))
    return null;
  const outcome = importText(JSON.stringify(Object.fromEntries(keys)), places);
  changeSave((current) => ({ ...current, oldSaveRead: true }));
  return outcome;
}
