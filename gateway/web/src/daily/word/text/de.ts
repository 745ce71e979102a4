import type en from "./en";

export default {
  title: "Wort des Tages",
  language: "Sprache des Wortes",
  nextIn: "Nächstes Wort in",
  playToday: "Heutiges Wort",
  puzzleOf: (date) => `Wort vom ${date}`,
  noGames: "Spiele ein Wort des Tages zu Ende, dann erscheint dein Diagramm.",
  hard: "Schwerer Modus",
  hardHint: "Jeder Versuch muss die schon gefundenen Buchstaben nutzen.",
  hardApplies: "Nach dem ersten Versuch gilt eine Änderung erst ab der nächsten Runde.",
  playedElsewhere: "Diesen Tag hast du auf einer anderen Seite gespielt, mit deren eigenem Wort.",
  review: "So hast du gespielt",
  loadingReview: "Deine Versuche werden angesehen…",
  goal: "Finde das Wort mit fünf Buchstaben in sechs Versuchen. Alle haben dasselbe, und keine Uhr läuft.",
  example:
    "Hier ist PIANO gesucht. Das P steht richtig. A und N gehören woandershin. Ein D und ein zweites A gibt es nicht.",
  letters: {
    en: "",
    fr: "Im Französischen zählen Akzente nicht, und Œ wird als OE getippt.",
    es: "Im Spanischen ist Ñ ein eigener Buchstabe, und Akzente zählen nicht.",
    de: "Ä, Ö und Ü sind eigene Buchstaben, und ß wird als SS getippt.",
    pt: "Im Portugiesischen zählen Akzente nicht, und Ç wird als C getippt.",
  },
  rules: [
    "Weitere Regeln",
    "Ein Wort, das das Spiel nicht kennt, kostet keinen Versuch.",
    "Um Mitternacht kommt ein neues Wort. Finde es Tag für Tag, und deine Serie wächst.",
    "Jede Sprache hat ihr eigenes Wort und ihre eigene Serie.",
    "Den schweren Modus findest du in den Einstellungen, die letzten 30 Tage in der Statistik.",
  ],
} satisfies typeof en;
