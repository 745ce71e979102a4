/** The daily word's saves: one for each language, since each has its own streak. */

import { LANGUAGES } from "../../core/i18n/language";
import type { GameSettings } from "../../core/protocol/messages";
import { isRecord } from "../../core/storage";
import { matches } from "../readSave";
import type { SaveFormat } from "../save";
import type { WordRound } from "./round";

export type WordLanguage = GameSettings["language"];

export const WORD_LANGUAGES = Object.keys(LANGUAGES) as WordLanguage[];

export const isWordLanguage = (name: unknown): name is WordLanguage =>
  WORD_LANGUAGES.includes(name as WordLanguage);

const isTry = (made: unknown) =>
  isRecord(made) && matches(made.text, /^\p{Ll}{5}$/u) && matches(made.colours, /^[gy-]{5}$/);

export const formatOf = (language: WordLanguage): SaveFormat<WordRound> => ({
  name: `word-${language}`,
  label: { language },
  isValid: ({ guesses, hard, spelling }) =>
    guesses.every(isTry) &&
    typeof hard === "boolean" &&
    (spelling === undefined || matches(spelling, /^\p{L}{1,5}$/u)),
  combine: (kept) => kept,
});
