import type { Language } from "../../../core/i18n/language";
import type en from "./en";

const NAMES = { en: "anglais", es: "espagnol", fr: "français", de: "allemand", pt: "portugais" };

export default {
  onItsWay: "Ce mot est déjà en cours d’envoi",
  foreignLetter: (letter: string, extra: string) =>
    `Pas de ${letter} ici. Les mots s’écrivent avec les lettres de A à Z${extra}`,
  notAWord: (language: Language) => `Ce n’est pas un mot ${NAMES[language]}`,
  tooShort: (letters: number) => `Trop court : le mot a ${letters} lettres`,
  tooLong: (letters: number) => `Trop long : le mot a ${letters} lettres`,
  offline: "Pas de connexion. Réessayez.",
  letters: (count: number) => `${count} lettres`,
  typeHere: "Tapez votre essai",
  setup: {
    language: "Langue des mots",
    wordsIn: (language: Language) => `Mots en ${NAMES[language]}`,
    letters: "Lettres",
    mixed: "Variable",
    anyLength: "Mots de toute longueur",
    anyLetters: "Toute suite de lettres est acceptée",
    anyLettersHint: "Pour les plus jeunes : un essai n’a pas à être un vrai mot.",
  },
  known: "Ce que vous savez.",
  placed: (letter: string, position: number) => `La lettre ${position} est ${letter}.`,
  misplaced: (letter: string, count: number, positions: string) =>
    `${letter} est dans le mot${count > 1 ? ` au moins ${count} fois` : ""}, mais pas en position ${positions}.`,
  absent: (letters: string) => `Absentes du mot : ${letters}.`,
  board: "Vos essais",
  keyboard: "Clavier",
  enter: "Entrée",
  backspace: "Effacer",
  possible: (before: number, after: number) =>
    `Réponses possibles : ${before} avant, ${after} après`,
} satisfies typeof en;
