import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  word: "Wort des Tages",
  more: "Solo auf Zeit",
  done: "erledigt",
  streak: (days) => plural(days, "Serie von # Tag", "Serie von # Tagen"),
  help: "Jeden Tag ein Wort mit fünf Buchstaben in jeder der fünf Sprachen, für alle dasselbe, und um Mitternacht ein neues. Keine Uhr läuft. Finde es Tag für Tag, und deine Serie wächst.",
} satisfies typeof en;
