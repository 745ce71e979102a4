import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  word: "Palavra do dia",
  more: "Solo com relógio",
  done: "feito",
  streak: (days) => plural(days, "sequência de # dia", "sequência de # dias"),
  help: "Uma palavra de cinco letras por dia em cada um dos cinco idiomas, a mesma para todos, e uma nova à sua meia-noite. Não há relógio. Acerte dia após dia para criar uma sequência.",
} satisfies typeof en;
