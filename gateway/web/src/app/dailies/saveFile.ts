/** The one file that carries every daily: the country's rounds, and the words' beside them. */

import { FORMAT } from "../../daily/geo/format";
import { importCountry } from "../../daily/geo/importing";
import { readMisses, withMisses } from "../../daily/geo/practice/plan";
import { changePlan, freshPlan } from "../../daily/geo/practice/planStore";
import { freshSave } from "../../daily/geo/saves";
import { parseJson } from "../../daily/readSave";
import { isBegun } from "../../daily/round";
import { merge } from "../../daily/save";
import { exportText, type SaveFile } from "../../daily/saveFile";
import { isWordBackup, readWords, wordsToExport } from "../../daily/word/file";
import { savesOf } from "../../daily/word/saves";
import { entries } from "../../ui/fields";

const NO_COUNTRIES = { history: { days: {}, practiceTotals: {} }, damaged: [] };

export const saveFile: SaveFile = {
  exportText() {
    const words = wordsToExport((language) => savesOf(language).freshSave().days);
    return exportText(FORMAT, freshSave(), words, freshPlan().misses);
  },

  async importText(text) {
    const parsed = parseJson(text);
    const country = isWordBackup(parsed) ? NO_COUNTRIES : await importCountry(text);
    if (typeof country === "string") return country;
    const { words, damaged } = readWords(parsed);
    let wordDays = 0;
    for (const [language, { days }] of entries(words as Required<typeof words>)) {
      const { format, changeSave } = savesOf(language);
      changeSave((current) => merge(format, current, { days, practiceTotals: {} }));
      wordDays += Object.values(days).filter(isBegun).length;
    }
    const { misses, damaged: unread } = readMisses(parsed);
    if (misses.length) changePlan((current) => withMisses(current, misses));
    return {
      history: country.history,
      damaged: [...country.damaged, ...damaged, ...unread],
      wordDays,
      misses: misses.length,
    };
  },
};
