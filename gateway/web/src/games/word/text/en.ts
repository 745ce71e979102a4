import type { Language } from "../../../core/i18n/language";

const NAMES = { en: "English", es: "Spanish", fr: "French", de: "German", pt: "Portuguese" };

export default {
  onItsWay: "That word is already on its way",
  foreignLetter: (letter: string, extra: string) =>
    `There is no ${letter} here. Words use the letters A to Z${extra}`,
  notAWord: (language: Language) => `Not a real ${NAMES[language]} word`,
  tooShort: (letters: number) => `Too short: the word has ${letters} letters`,
  tooLong: (letters: number) => `Too long: the word has ${letters} letters`,
  offline: "No connection. Try again.",
  letters: (count: number) => `${count} letters`,
  typeHere: "Type your guess",
  setup: {
    language: "Language of the words",
    wordsIn: (language: Language) => `${NAMES[language]} words`,
    letters: "Letters",
    mixed: "Mixed",
    anyLength: "Words of any length",
    anyLetters: "Any letters count as a guess",
    anyLettersHint: "For young players: a guess need not be a real word.",
  },
  known: "Known so far.",
  placed: (letter: string, position: number) => `Letter ${position} is ${letter}.`,
  misplaced: (letter: string, count: number, positions: string) =>
    `${letter} is in the word${count > 1 ? ` at least ${count} times` : ""}, but not at ${positions}.`,
  absent: (letters: string) => `Not in the word: ${letters}.`,
  board: "Your guesses",
  keyboard: "Keyboard",
  enter: "Enter",
  backspace: "Backspace",
  possible: (before: number, after: number) => `Possible answers: ${before} before, ${after} after`,
};
