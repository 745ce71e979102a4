/** The exported file. */

import { isRecord } from "../core/storage";
import { readSave } from "./readSave";
import type { Round } from "./round";
import { type History, SAVE_VERSION, type SaveFormat } from "./save";

/** Version 2 adds `words` and `misses`. A file with neither stays version 1, which the first release reads. */
const FILE_VERSION = 2;

export interface Imported<R extends Round> {
  history: History<R>;
  /** The entries that could not be read. */
  damaged: string[];
  /** How many rounds of the daily word came with it. */
  wordDays?: number;
  /** How many places to practise again. */
  misses?: number;
}

export type ImportProblem = "notASave" | "newer";

export type ImportOutcome<R extends Round = Round> = Imported<R> | ImportProblem;

/** Export and import of all that this browser has played. */
export interface SaveFile {
  exportText(): string;
  /** Merges the text into the saves, if it is one. */
  importText(text: string): Promise<ImportOutcome>;
}

const fileFormat = ({ name }: { name: string }) => `sixtries-${name}`;

export function exportText<R extends Round>(
  format: SaveFormat<R>,
  { days, practiceTotals }: History<R>,
  words: object = {},
  misses: object[] = [],
) {
  const added = {
    ...(Object.keys(words).length > 0 && { words }),
    ...(misses.length > 0 && { misses }),
  };
  return JSON.stringify({
    format: fileFormat(format),
    version: Object.keys(added).length ? FILE_VERSION : SAVE_VERSION,
    data: { days, practiceTotals, ...added },
  });
}

/** Takes the JSON of an exported file, or of a backup from storage. Null if it has no version. */
export function readExport<R extends Round>(
  format: SaveFormat<R>,
  parsed: unknown,
): ImportOutcome<R> | null {
  if (!isRecord(parsed) || !("version" in parsed)) return null;
  const expected = fileFormat(format);
  if ((parsed.format ?? expected) !== expected || !("data" in parsed)) return "notASave";
  const latest = parsed.format ? FILE_VERSION : SAVE_VERSION;
  if (Number(parsed.version) > latest) return "newer";
  const known = parsed.version === SAVE_VERSION || parsed.version === latest;
  const read = known && readSave(format, parsed.data);
  return read ? { history: read.save, damaged: read.damaged } : "notASave";
}
