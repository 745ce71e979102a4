import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  word: "Mot du jour",
  more: "Solo chronométré",
  done: "terminé",
  streak: (days) => plural(days, "série de # jour", "série de # jours"),
  help: "Un mot de cinq lettres par jour dans chacune des cinq langues, le même pour tous, et un nouveau à minuit. Pas de chrono. Trouvez-le jour après jour pour bâtir une série.",
} satisfies typeof en;
