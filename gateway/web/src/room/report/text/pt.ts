import { number } from "../../../core/i18n/format";
import type en from "./en";

const COUNTS = ["", "", "dois", "três", "quatro", "cinco"];

export default {
  order: "Primeiro os mais difíceis: menos acertos e, depois, mais tentativas.",
  solved: (solved: number, played: number) => `Acertos: ${number(solved)} de ${number(played)}`,
  meanTries: (mean: string) => `Média de tentativas: ${mean}`,
  confused: "Confundido com:",
  again: (count: number) =>
    count > 1 ? `Repetir os ${COUNTS[count]} mais difíceis` : "Repetir o mais difícil",
} satisfies typeof en;
