import { changeSettings, chosenSettings } from "../../core/settings";
import { readText } from "../../core/storage";
import { codeOf } from "../../games/geo/match";
import type { Places } from "../../games/geo/places";
import { localDay } from "../dates";
import { merge } from "../save";
import { FORMAT } from "./format";
import { OLD_KEYS } from "./oldSave";
import { readImport } from "./readImport";
import { changeSave, freshSave } from "./saves";

/** Adds the text's history to this browser's. Settings already chosen here stand. */
export function importText(text: string, places: Places) {
  const read = readImport(text, localDay(new Date()), (name) => codeOf(places.index, name));
  if (typeof read === "string") return read;
  changeSave((current) => merge(FORMAT, current, read.history));
  changeSettings({ ...read.settings, ...chosenSettings() });
  return read;
}

/** Reads the old version's keys once, and leaves them as they are. Null: nothing to tell. */
export function importOldSaveOnce(places: Places) {
  if (freshSave().oldSaveRead) return null;
  const keys = Object.fromEntries(OLD_KEYS.map((key) => [key, readText(key)]));
  const read = importText(JSON.stringify(keys), places);
  if (typeof read === "string") return null;
  changeSave((current) => ({ ...current, oldSaveRead: true }));
  return Object.keys(read.history.days).length || read.damaged.length ? read : null;
}
