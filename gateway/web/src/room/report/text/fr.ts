import { number } from "../../../core/i18n/format";
import type en from "./en";

const COUNTS = ["", "", "deux", "trois", "quatre", "cinq"];

export default {
  order: "Les plus difficiles d’abord : le moins de réussite, puis le plus d’essais.",
  solved: (solved: number, played: number) => `Réussites : ${number(solved)} sur ${number(played)}`,
  meanTries: (mean: string) => `Essais en moyenne : ${mean}`,
  confused: "Confusions :",
  again: (count: number) =>
    count > 1 ? `Rejouer les ${COUNTS[count]} plus difficiles` : "Rejouer la plus difficile",
} satisfies typeof en;
