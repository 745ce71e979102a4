import { number } from "../../../../core/i18n/format";
import type en from "./en";

export default {
  hint: "À côté de chaque essai : combien de mots du jeu convenaient encore avant et après.",
  found: "Trouvé !",
  foundAmong: (count: number) => `Trouvé, parmi ${number(count)} mots !`,
  good: "Bon essai.",
  decisive: "Excellent, il n’y avait plus de doute !",
  better: "Pour en éliminer plus, en moyenne :",
  left: (count: number) => (count > 1 ? "Mots restants :" : "Un seul mot restant :"),
  leftSuchAs: (count: number) => `${number(count)} mots restants, dont`,
  known: (fact: string) => `Petit rappel : ${fact}.`,
  probe: (fact: string) => `Bon test de lettres, même si ce ne pouvait pas être le mot : ${fact}.`,
  facts: {
    placed: (letter: string, position: number) =>
      `on savait que la lettre ${position} était ${letter}`,
    notAt: (letter: string, position: number) => `${letter} était exclu en position ${position}`,
    atLeast: (letter: string, count: number) =>
      `on savait que ${letter} était dans le mot${count > 1 ? ` au moins ${count} fois` : ""}`,
    atMost: (letter: string, count: number) =>
      count
        ? `on savait que ${letter} n’y était ${count > 1 ? `que ${count}` : "qu’une"} fois`
        : `${letter} était déjà exclu`,
  },
} satisfies typeof en;
