import { createSaveStore, type SaveStore } from "../saveStore";
import { formatOf, type WordLanguage } from "./format";
import type { WordRound } from "./round";

const stores: Partial<Record<WordLanguage, SaveStore<WordRound>>> = {};

export const savesOf = (language: WordLanguage) =>
  (stores[language] ??= createSaveStore(formatOf(language)));
