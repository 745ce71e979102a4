import type en from "./en";

export default {
  onItsWay: "Dieses Wort wird schon gesendet",
  latinOnly: "Wörter bestehen aus den Buchstaben A bis Z",
  known: "Bisher bekannt.",
  placed: (letter: string, position: number) => `Buchstabe ${position} ist ${letter}.`,
  misplaced: (letter: string, count: number, positions: string) =>
    `${letter} kommt${count > 1 ? ` mindestens ${count}-mal` : ""} vor, aber nicht an Stelle ${positions}.`,
  absent: (letters: string) => `Nicht im Wort: ${letters}.`,
} satisfies typeof en;
