import type en from "./en";

export default {
  onItsWay: "Ce mot est déjà en cours d’envoi",
  latinOnly: "Les mots s’écrivent avec les lettres de A à Z",
  known: "Ce que vous savez.",
  placed: (letter: string, position: number) => `La lettre ${position} est ${letter}.`,
  misplaced: (letter: string, count: number, positions: string) =>
    `${letter} est dans le mot${count > 1 ? ` au moins ${count} fois` : ""}, mais pas en position ${positions}.`,
  absent: (letters: string) => `Absentes du mot : ${letters}.`,
  board: "Vos essais",
  keyboard: "Clavier",
  enter: "Entrée",
  backspace: "Effacer",
  possibleHint: "À côté de chaque essai : les réponses encore possibles avant et après.",
  possible: (before: number, after: number) =>
    `Réponses possibles : ${before} avant, ${after} après`,
} satisfies typeof en;
