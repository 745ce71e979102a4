/** The exported file. */

import { isRecord } from "../core/storage";
import { readSave } from "./readSave";
import type { Round } from "./round";
import { type History, SAVE_VERSION, type SaveFormat } from "./save";

export interface Imported<R extends Round> {
  history: History<R>;
  /** The entries that could not be read. */
  damaged: string[];
}

export type ImportProblem = "notASave" | "newer";

export type ImportOutcome<R extends Round = Round> = Imported<R> | ImportProblem;

const fileFormat = ({ name }: { name: string }) => `sixtries-${name}`;

export const exportText = <R extends Round>(
  format: SaveFormat<R>,
  { days, practiceTotals }: History<R>,
) =>
  JSON.stringify({
    format: fileFormat(format),
    version: SAVE_VERSION,
    data: { days, practiceTotals },
  });

/** Takes the JSON of an exported file, or of a backup from storage. Null if it has no version. */
export function readExport<R extends Round>(
  format: SaveFormat<R>,
  parsed: unknown,
): ImportOutcome<R> | null {
  if (!isRecord(parsed) || !("version" in parsed)) return null;
  const expected = fileFormat(format);
  if ((parsed.format ?? expected) !== expected || !("data" in parsed)) return "notASave";
  if (Number(parsed.version) > SAVE_VERSION) return "newer";
  const read = parsed.version === SAVE_VERSION && readSave(format, parsed.data);
  return read ? { history: read.save, damaged: read.damaged } : "notASave";
}
