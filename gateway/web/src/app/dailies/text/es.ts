import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  word: "Palabra del día",
  more: "Partida con reloj",
  done: "hecho",
  streak: (days) => plural(days, "racha de # día", "racha de # días"),
  help: "Una palabra de cinco letras al día en cada uno de los cinco idiomas, la misma para todos, y una nueva a tu medianoche. No hay reloj. Acierta día tras día para hacer una racha.",
} satisfies typeof en;
