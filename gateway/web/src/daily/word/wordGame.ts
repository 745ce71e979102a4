import { LANGUAGES } from "../../core/i18n/language";
import type { DailyGame } from "../game";
import type { WordLanguage } from "./format";
import { FIRST_DAY, type WordRound } from "./round";
import { savesOf } from "./saves";
import { dailyWordText } from "./text";

/** The address of one language's word, whatever the language of the page. */
export const wordPath = (language: WordLanguage) => `/word/${language}`;

export const wordGame = (language: WordLanguage): DailyGame<WordRound> => ({
  title: dailyWordText().title,
  path: wordPath(language),
  firstDay: FIRST_DAY,
  saves: savesOf(language),
  statsTitle: `${dailyWordText().title} · ${LANGUAGES[language]}`,
  text: dailyWordText,
});
