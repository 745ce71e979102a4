import type en from "./en";

export default {
  title: "Teams",
  names: ["Sterne", "Tropfen", "Herzen", "Tannen", "Monde", "Blitze", "Juwelen", "Wolken"],
  off: "Aus",
  average: "Schnitt",
  points: (mean: string) => `Ø ${mean}`,
  count: (count: number) => `${count} Teams`,
  rule: "Für ein Team zählt der Schnitt der Punkte seiner Mitglieder.",
  yours: "Dein Team",
  empty: "Noch niemand",
  shuffle: "Teams mischen",
  move: (name: string) => `Team von ${name} ändern`,
  wins: (team: string) => `Die ${team} gewinnen!`,
  youWin: "Dein Team gewinnt!",
  tie: (count: number) => `${count} Teams teilen sich Platz 1`,
} satisfies typeof en;
