import { number } from "../../../core/i18n/format";
import type en from "./en";

const COUNTS = ["", "", "deux", "trois", "quatre", "cinq"];
const again = (count: number) =>
  count > 1 ? `Rejouer les ${COUNTS[count]} plus difficiles` : "Rejouer le plus difficile";

export default {
  order: "Les plus difficiles d’abord : le moins de réussite, puis le plus d’essais.",
  solved: (solved: number, played: number) => `Réussites : ${number(solved)} sur ${number(played)}`,
  meanTries: (mean: string) => `Essais en moyenne : ${mean}`,
  confused: { word: "Derniers essais ratés :", geo: "Confusions :" },
  again: { word: again, geo: again },
} satisfies typeof en;
