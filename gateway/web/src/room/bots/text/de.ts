import type en from "./en";

export default {
  title: "Computergegner",
  hint: "Nach jedem Versuch sehen sie dieselben Hinweise wie du, nie die Lösung.",
  levels: { easy: "Leicht", medium: "Mittel", hard: "Schwer" },
  add: (level: string) => `Computergegner hinzufügen: ${level}`,
  remove: (name: string) => `${name} entfernen`,
  added: "Computergegner hinzugefügt",
  removed: "Computergegner entfernt",
} satisfies typeof en;
