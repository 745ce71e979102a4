import { parseJson } from "../readSave";
import { type Imported, type ImportProblem, readExport } from "../saveFile";
import { FORMAT } from "./format";
import { type FindCode, type OldSettings, readOldSave } from "./oldSave";
import type { GeoRound } from "./round";

type Outcome = (Imported<GeoRound> & { settings: OldSettings }) | ImportProblem;

/** Takes an exported file, a backup from storage, or the old version's save. */
export function readImport(text: string, today: string, find: FindCode): Outcome {
  const parsed = parseJson(text);
  const own = readExport(FORMAT, parsed);
  if (own) return typeof own === "string" ? own : { ...own, settings: {} };
  const old = readOldSave(parsed, today, find);
  return old ? { ...old, history: { days: old.days, practiceTotals: {} } } : "notASave";
}
