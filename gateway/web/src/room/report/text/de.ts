import { number } from "../../../core/i18n/format";
import type en from "./en";

const COUNTS = ["", "", "zwei", "drei", "vier", "fünf"];
const again = (count: number) =>
  count > 1 ? `Die ${COUNTS[count]} schwersten noch einmal` : "Das schwerste noch einmal";

export default {
  order: "Die schwersten zuerst: am seltensten gelöst, dann die meisten Versuche.",
  solved: (solved: number, played: number) => `Gelöst: ${number(solved)} von ${number(played)}`,
  meanTries: (mean: string) => `Versuche im Schnitt: ${mean}`,
  confused: { word: "Letzte Fehlversuche:", geo: "Verwechselt mit:" },
  again: { word: again, geo: again },
} satisfies typeof en;
