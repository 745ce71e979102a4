import type { Language } from "../../../core/i18n/language";
import type en from "./en";

const NAMES = {
  en: "Englisch",
  es: "Spanisch",
  fr: "Französisch",
  de: "Deutsch",
  pt: "Portugiesisch",
};

export default {
  onItsWay: "Dieses Wort wird schon gesendet",
  foreignLetter: (letter: string, extra: string) =>
    `${letter} gibt es hier nicht. Wörter bestehen aus den Buchstaben A bis Z${extra}`,
  notAWord: (language: Language) => `Kein ${NAMES[language].toLowerCase()}es Wort`,
  tooShort: (letters: number) => `Zu kurz: Das Wort hat ${letters} Buchstaben`,
  tooLong: (letters: number) => `Zu lang: Das Wort hat ${letters} Buchstaben`,
  offline: "Keine Verbindung. Versuche es erneut.",
  letters: (count: number) => `${count} Buchstaben`,
  typeHere: "Tippe deinen Versuch",
  setup: {
    language: "Sprache der Wörter",
    wordsIn: (language: Language) => `Wörter auf ${NAMES[language]}`,
    letters: "Buchstaben",
    mixed: "Gemischt",
    anyLength: "Wörter jeder Länge",
    anyLetters: "Jede Folge von Buchstaben zählt",
    anyLettersHint: "Für Jüngere: Ein Versuch muss kein echtes Wort sein.",
  },
  known: "Bisher bekannt.",
  placed: (letter: string, position: number) => `Buchstabe ${position} ist ${letter}.`,
  misplaced: (letter: string, count: number, positions: string) =>
    `${letter} kommt${count > 1 ? ` mindestens ${count}-mal` : ""} vor, aber nicht an Stelle ${positions}.`,
  absent: (letters: string) => `Nicht im Wort: ${letters}.`,
  board: "Deine Versuche",
  keyboard: "Tastatur",
  enter: "Eingabe",
  backspace: "Löschen",
  possible: (before: number, after: number) =>
    `Mögliche Lösungen: ${before} davor, ${after} danach`,
} satisfies typeof en;
