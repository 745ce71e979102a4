import type en from "./en";

export default {
  onItsWay: "Dieses Wort wird schon gesendet",
  latinOnly: "Wörter bestehen aus den Buchstaben A bis Z",
  known: "Bisher bekannt.",
  placed: (letter: string, position: number) => `Buchstabe ${position} ist ${letter}.`,
  misplaced: (letter: string, count: number, positions: string) =>
    `${letter} kommt${count > 1 ? ` mindestens ${count}-mal` : ""} vor, aber nicht an Stelle ${positions}.`,
  absent: (letters: string) => `Nicht im Wort: ${letters}.`,
  board: "Deine Versuche",
  keyboard: "Tastatur",
  enter: "Eingabe",
  backspace: "Löschen",
  possibleHint: "Neben jedem Versuch: die möglichen Lösungen davor und danach.",
  possible: (before: number, after: number) =>
    `Mögliche Lösungen: ${before} davor, ${after} danach`,
} satisfies typeof en;
