/** The daily words' part of the exported file. */

import { isRecord } from "../../core/storage";
import { readSave } from "../readSave";
import { type Days, SAVE_VERSION } from "../save";
import { formatOf, isWordLanguage, WORD_LANGUAGES, type WordLanguage } from "./format";
import type { WordRound } from "./round";

export type Words = Partial<Record<WordLanguage, { days: Days<WordRound> }>>;

/** Leaves out the languages that have no round. */
export const wordsToExport = (daysOf: (language: WordLanguage) => Days<WordRound>): Words =>
  Object.fromEntries(
    WORD_LANGUAGES.map((language) => [language, { days: daysOf(language) }] as const).filter(
      ([, { days }]) => Object.keys(days).length,
    ),
  );

/** Whether this JSON is one language's save from storage, as a backup has it. */
export const isWordBackup = (parsed: unknown) =>
  isRecord(parsed) &&
  parsed.version === SAVE_VERSION &&
  isRecord(parsed.data) &&
  isWordLanguage(parsed.data.language) &&
  isRecord(parsed.data.days);

/** Takes the JSON of an exported file or of a backup. `damaged` names what had to be left out. */
export function readWords(parsed: unknown): { words: Words; damaged: string[] } {
  const data = isRecord(parsed) && isRecord(parsed.data) ? parsed.data : {};
  const parts = isWordBackup(parsed) ? { [String(data.language)]: data } : (data.words ?? {});
  if (!isRecord(parts)) return { words: {}, damaged: ["words"] };
  const words: Words = {};
  const damaged: string[] = [];
  for (const [language, part] of Object.entries(parts)) {
    const read =
      isWordLanguage(language) &&
      isRecord(part) &&
      readSave(formatOf(language), { days: part.days, practiceTotals: {} });
    if (read) words[language as WordLanguage] = { days: read.save.days };
    damaged.push(...(read ? read.damaged.map((day) => `${language} ${day}`) : [language]));
  }
  return { words, damaged };
}
