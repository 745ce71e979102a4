import { number } from "../../../core/i18n/format";
import type en from "./en";

const COUNTS = ["", "", "dois", "três", "quatro", "cinco"];

export default {
  order: "Em ordem de dificuldade: menos acertos e, depois, mais tentativas.",
  solved: (solved: number, played: number) => `Acertos: ${number(solved)} de ${number(played)}`,
  meanTries: (mean: string) => `Média de tentativas: ${mean}`,
  confused: { word: "Últimas tentativas erradas:", geo: "Confundido com:" },
  again: {
    word: (count: number) =>
      count > 1
        ? `Repetir as ${count === 2 ? "duas" : COUNTS[count]} mais difíceis`
        : "Repetir a mais difícil",
    geo: (count: number) =>
      count > 1 ? `Repetir os ${COUNTS[count]} mais difíceis` : "Repetir o mais difícil",
  },
} satisfies typeof en;
