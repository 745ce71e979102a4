import type en from "./en";

export default {
  onItsWay: "Ce mot est déjà en cours d’envoi",
  latinOnly: "Les mots s’écrivent avec les lettres de A à Z",
  known: "Ce que vous savez.",
  placed: (letter: string, position: number) => `La lettre ${position} est ${letter}.`,
  misplaced: (letter: string, count: number, positions: string) =>
    `${letter} est dans le mot${count > 1 ? ` au moins ${count} fois` : ""}, mais pas en position ${positions}.`,
  absent: (letters: string) => `Absentes du mot : ${letters}.`,
} satisfies typeof en;
