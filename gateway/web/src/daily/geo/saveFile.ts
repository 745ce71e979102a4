/** The exported file, and what an imported text turns out to be. */

import { isRecord } from "../../core/storage";
import { type FindCode, type OldSettings, readOldSave } from "./oldSave";
import { parseJson, readSave } from "./readSave";
import { type History, SAVE_VERSION } from "./save";

const FORMAT = "sixtries-worldle";

export const exportText = ({ days, practiceTotals }: History) =>
  JSON.stringify({ format: FORMAT, version: SAVE_VERSION, data: { days, practiceTotals } });

export interface Imported {
  history: History;
  settings: OldSettings;
  /** The entries that could not be read. */
  damaged: string[];
}

export type ImportProblem = "notASave" | "newer";

/** Takes an exported file, a backup from storage, or the old version's save. */
export function readImport(text: string, today: string, find: FindCode): Imported | ImportProblem {
  const parsed = parseJson(text);
  if (isRecord(parsed) && "version" in parsed) {
    if ((parsed.format ?? FORMAT) !== FORMAT || !("data" in parsed)) return "notASave";
    if (Number(parsed.version) > SAVE_VERSION) return "newer";
    const read = parsed.version === SAVE_VERSION && readSave(parsed.data);
    return read ? { history: read.save, settings: {}, damaged: read.damaged } : "notASave";
  }
  const old = readOldSave(parsed, today, find);
  return old ? { ...old, history: { days: old.days, practiceTotals: {} } } : "notASave";
}
