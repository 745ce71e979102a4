import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  nobodyHere: "Warten auf Mitspielende",
  addTime: "Zeit hinzufügen",
  seconds: (count) => `${count} s`,
  solvedOf: (solved, players) => `${solved} von ${players} gelöst`,
  tries: (count) => plural(count, "# Versuch", "# Versuche"),
  triesTaken: "Benötigte Versuche",
  wrongGuesses: "Falsche Tipps",
  wentOut: (count) => `In dieser Runde raus: ${count}`,
  climbed: (count) => plural(count, "# Platz nach oben", "# Plätze nach oben"),
  noLeader: "Noch hat niemand gepunktet.",
  nextRound: "Nächste Runde",
  space: "Leertaste",
  hostGoesOn: "Der Host startet die nächste Runde.",
  more: (count) => `und ${count} mehr`,
  justSolved: "Gerade gelöst",
  podium: "Podest",
  andTheWinner: "Und gewonnen hat…",
  awards: {
    title: "Neben dem Podest",
    fastest: {
      name: "Schnellste Lösung",
      reason: (count) => plural(count, "Eine Lösung mit # Versuch", "Eine Lösung mit # Versuchen"),
    },
    comeback: {
      name: "Bestes Comeback",
      reason: (count) =>
        plural(
          count,
          "Nach einem Fehlschlag gleich gelöst",
          "Nach einem Fehlschlag # in Folge gelöst",
        ),
    },
    persistent: {
      name: "Nie aufgegeben",
      reason: (count) => `${count} Versuche, nichts übersprungen`,
    },
  },
} satisfies typeof en;
