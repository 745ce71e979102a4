import { changeSettings, chosenSettings } from "../../core/settings";
import { readText } from "../../core/storage";
import { codeOf } from "../../games/geo/match";
import { loadPlaces, type Places } from "../../games/geo/places";
import { localDay } from "../dates";
import { parseJson } from "../readSave";
import { merge } from "../save";
import { readExport } from "../saveFile";
import { FORMAT } from "./format";
import { OLD_KEYS } from "./oldSave";
import { readImport } from "./readImport";
import { changeSave, freshSave } from "./saves";

/** Adds the text's history to this browser's. Settings already chosen here stand. */
function importText(text: string, places: Places) {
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

/** Only an old save has names to look up, so an exported file is read without the network. */
export async function importCountry(text: string) {
  const own = readExport(FORMAT, parseJson(text));
  if (!own) return importText(text, await loadPlaces());
  if (typeof own !== "string") changeSave((current) => merge(FORMAT, current, own.history));
  return own;
}
