import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  title: "Teams",
  names: ["Sterne", "Tropfen", "Herzen", "Tannen", "Monde", "Blitze", "Juwelen", "Wolken"],
  off: "Aus",
  average: "Schnitt",
  points: (mean: string) => `Ø ${mean}`,
  count: (count: number) => `${count} Teams`,
  rule: "Für ein Team zählt der Schnitt der Punkte seiner Mitglieder. Wer nicht gespielt hat, zählt mit 0.",
  notStarted: (count: number) =>
    plural(
      count,
      "# Person hat nicht angefangen und zählt im Schnitt ihres Teams mit 0.",
      "# Personen haben nicht angefangen und zählen im Schnitt ihres Teams mit 0.",
    ),
  yours: "Dein Team",
  empty: "Noch niemand",
  shuffle: "Teams mischen",
  move: (name: string) => `Team von ${name} ändern`,
  wins: (team: string) => `Die ${team} gewinnen!`,
  youWin: "Dein Team gewinnt!",
  lastIn: (name: string) => `${name} gewinnt das K. o.`,
  tie: (count: number) => `${count} Teams teilen sich Platz 1`,
} satisfies typeof en;
