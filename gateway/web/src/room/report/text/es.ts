import { number } from "../../../core/i18n/format";
import type en from "./en";

const COUNTS = ["", "", "dos", "tres", "cuatro", "cinco"];

export default {
  order: "Primero lo más difícil: menos aciertos y, después, más intentos.",
  solved: (solved: number, played: number) => `Aciertos: ${number(solved)} de ${number(played)}`,
  meanTries: (mean: string) => `Media de intentos: ${mean}`,
  confused: { word: "Últimos intentos fallidos:", geo: "Se confundió con:" },
  again: {
    word: (count: number) =>
      count > 1 ? `Repetir las ${COUNTS[count]} más difíciles` : "Repetir la más difícil",
    geo: (count: number) =>
      count > 1 ? `Repetir los ${COUNTS[count]} más difíciles` : "Repetir el más difícil",
  },
} satisfies typeof en;
