import type en from "./en";

export default {
  prompt: { word: "Bis zu 50 Wörter mit fünf Buchstaben eingeben", geo: "Bis zu 50 Orte eingeben" },
  hint: "Zeilen oder Kommas, beides geht. Dieser Browser merkt sich die Liste.",
  file: "Text-, CSV- oder Excel-Datei öffnen",
  sheet: "Blatt",
  faults: {
    tooLarge: "Das ist zu lang für eine Liste. Kopiere nur die gewünschte Spalte und füge sie ein.",
    notText:
      "Das ist weder Text noch eine .xlsx-Mappe. Speichere die Datei so oder füge die Liste ein.",
    notUtf8:
      "Die Datei ist nicht in UTF-8, daher sind Umlaute so nicht lesbar. Excel unter Windows speichert solche Dateien.",
    notWorkbook:
      "Die Mappe ist beschädigt oder hat ein Passwort. Kopiere ihre Spalte und füge sie ein.",
    empty: "Die Datei ist leer.",
    offline:
      "Der Leser für Mappen ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.",
  },
  asWindows: "Als Windows-Datei lesen",
  reading: "Liste wird gelesen…",
  tooLong: "Das ist zu lang für eine Liste. Behalte nur die gewünschten Zeilen und eine Spalte.",
  column: "Was gespielt wird",
  columnWith: (number: number, cells: string) => `Spalte ${number}: ${cells}`,
  allCells: "Alle Zellen",
  toCheck: (count: number) => `Zu prüfen: ${count}`,
  unused: (cells: string) => `Nicht gespielt (andere Spalten oder Notizen): ${cells}`,
  played: (count: number) => `Gespielt wird in dieser Reihenfolge: ${count}`,
  beyond: (count: number) => `Ausgelassen, nach den ersten 50: ${count}`,
  change: "Einträge ändern oder auslassen",
  play: (text: string) => `${text} spielen`,
  mend: (text: string, line: number) => `Zeile ${line}: ${text}`,
  playedAs: "Gespielt als",
  perhaps: "Vielleicht",
  off: "Ausgelassen.",
  unknown: { word: "Kein Wort aus fünf Buchstaben von A bis Z.", geo: "Kein bekannter Ort." },
  problems: {
    header: "Sieht wie eine Überschrift aus. Zum Spielen ankreuzen.",
    second_column: "Steht in einer anderen Spalte.",
    ambiguous: "Kann mehrere Orte meinen.",
    repeated: "Steht schon in der Liste.",
    too_many: "Kommt nach den ersten 50.",
  },
  doubts: {
    heading: "Vielleicht eine Überschrift oder Summe.",
    code: "Als Ländercode gelesen.",
    part: "Gehört vielleicht zum Namen davor.",
    shared: "Ein anderer Ort heißt auch so.",
  },
  unusual: "Nicht im Wörterbuch, prüfe die Schreibweise.",
  rest: (text: string) => `In der Zeile steht auch „${text}“.`,
  use: "Diese Liste verwenden",
  useRest: "Nur Spielbares verwenden",
} satisfies typeof en;
