import { plural } from "../../core/i18n/format";
import type en from "./en";

export default {
  mode: "Modus",
  daily: "Täglich",
  practice: "Training",
  stats: "Statistik",
  howToPlay: "So geht’s",
  start: "Los geht’s",
  loadingPuzzle: "Rätsel wird geladen…",
  left: (count) => plural(count, "Noch # Versuch.", "Noch # Versuche."),
  won: (count) => plural(count, "Mit # Versuch gefunden", "Mit # Versuchen gefunden"),
  lost: "Diesmal nicht gefunden",
  result: "Ergebnis",
  expired: "Die Runde ist abgelaufen. Hier ist eine neue.",
  newPuzzle: (name) => `${name} ist da.`,
  newDay: (name) => `Ein neuer Tag hat begonnen: Das ist ${name}.`,
  play: (name) => `${name} spielen`,
  playToday: "Heutiges Rätsel",
  puzzleOf: (date) => `Rätsel vom ${date}`,
  unfinished: "Die Runde von gestern zählt noch.",
  finishIt: "Fertig spielen",
  wrongClock: "Für das Datum deines Geräts gibt es kein Rätsel. Prüfe seine Uhr.",
  badDay: {
    impossible: "Dieses Datum gibt es nicht.",
    future: "Dieser Tag kommt erst noch.",
    past: "Das Archiv reicht nur 30 Tage zurück.",
  },
  figures: {
    played: () => "Gespielt",
    winRate: "Gewonnen",
    streak: "Aktuelle Serie",
    bestStreak: "Beste Serie",
    wins: (count) => plural(count, "Sieg", "Siege"),
    average: (count) => plural(count, "Versuch pro Sieg", "Versuche pro Sieg"),
  },
  chart: "Runden nach Zahl der Versuche",
  noGames: "Nach deinem ersten Tagesrätsel steht hier ein Diagramm.",
  archive: "Archiv",
  archiveHint: "Zählt für die Statistik, aber nicht für die Serie.",
  notPlayed: "Nicht gespielt",
  transfer: "Dein Spielstand",
  transferHint:
    "Er liegt nur in diesem Browser. Hier exportieren, auf dem neuen Gerät importieren: Beide Stände werden zusammengeführt.",
  mayBeErased:
    "Safari löscht ihn nach 7 Tagen Nutzung ohne Besuch hier, andere Browser manchmal bei Platzmangel. Exportiere ihn ab und zu, damit deine Serie bleibt.",
  export: "Exportieren",
  importFile: "Importieren",
  paste: "Spielstand einfügen",
  importText: "Text importieren",
  imported: (contents) => `Spielstand gelesen: ${contents}.`,
  dayCount: (count) => plural(count, "# Tag", "# Tage"),
  practiceCount: (count) => plural(count, "# Trainingsrunde", "# Trainingsrunden"),
  wordCount: (count) => plural(count, "# Wort des Tages", "# Wörter des Tages"),
  importedNothing: "Dieser Spielstand enthält kein Tagesrätsel und keine beendete Trainingsrunde.",
  damaged: (count, some) => `Beschädigt und ausgelassen: ${count} (${some}).`,
  importProblems: {
    notASave:
      "Das ist kein Spielstand dieses Spiels, oder er ist unvollständig. Nichts wurde geändert.",
    newer:
      "Der Spielstand stammt aus einer neueren Version. Lade die Seite neu und versuche es wieder. Nichts wurde geändert.",
  },
} satisfies typeof en;
