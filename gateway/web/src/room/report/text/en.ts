import { number } from "../../../core/i18n/format";

const COUNTS = ["", "one", "two", "three", "four", "five"];
const again = (count: number) => `Play the hardest ${COUNTS[count]} again`;

export default {
  order: "Hardest first: the smallest share solved, then the most tries.",
  solved: (solved: number, played: number) => `${number(solved)} of ${number(played)} solved`,
  meanTries: (mean: string) => `Average tries: ${mean}`,
  confused: { word: "Last wrong guesses:", geo: "Confused with:" },
  again: { word: again, geo: again },
};
