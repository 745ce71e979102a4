// The home page, help and credits.
import type en from "./en";

export default {
  slogan: "Sechs Versuche. Ein Sieg.",
  pitch: "Ratespiele für Freunde und Klassen. Ohne Konto.",
  art: { guess: "seite", colours: "gyg--", answer: "spiel" },
  wordPitch: "Alle bekommen dieselben Wörter. Wer knackt sie zuerst?",
  geoPitch: "Erkenne das Land am Umriss, mit Entfernungen und Pfeilen.",
  hostRoom: "Raum eröffnen",
  hostGeo: "Geografie-Raum eröffnen",
  solo: "Solo spielen",
  soloOptions: "Solo-Optionen",
  raceBots: "Gegen 3 Bots",
  daily: "Land des Tages",
  practice: "Training",
  code: "Code oder Link",
  join: "Beitreten",
  backTo: (code: string) => `Zurück zu Raum ${code}`,
  backToSolo: "Zurück zu deinem Solospiel",
  yourName: "Dein Name",
  host: "Host",
  player: "Spieler",
  playToo: "Ich spiele mit",
  playTooHint: "Ausschalten, um das Spiel für eine Klasse zu leiten.",
  create: "Raum erstellen",
  goHome: "Startseite",
  notFound: "Seite nicht gefunden",
  notFoundAdvice: "Prüfe die Adresse oder gib einen Raumcode ein.",
  open: {
    kinds: { homework: "Hausaufgabe", league: "Liga", challenge: "Duell", catchUp: "Nachholen" },
    until: (date: string) => `Offen bis ${date}`,
    live: "Live",
    closes: "Offen bis",
  },
  modes: {
    marathon: {
      name: "Marathon",
      rule: "Weniger Versuche, mehr Punkte: 6 beim ersten, 1 beim sechsten.",
      ties: "Gleichstand: mehr gelöst, weniger Versuche, früher gelöst.",
    },
    race: {
      name: "Rennen",
      rule: "Ein Punkt pro Lösung. Den Rest entscheidet das Tempo.",
      ties: "Gleichstand: früher gelöst, weniger Versuche.",
    },
    survival: {
      name: "Überleben",
      rule: "Ein Punkt pro Lösung. Wer ein Rätsel nicht löst, ist raus.",
      ties: "Gleichstand: weniger Versuche, früher gelöst.",
    },
    blitz: {
      name: "Blitz",
      rule: "Kurze Runden für alle zugleich. Bis zu 6 Punkte, dazu 3, 2, 1 für die Schnellsten.",
      ties: "Gleichstand: mehr Runden gewonnen, weniger Zeit, weniger Versuche.",
    },
    knockout: {
      name: "K. o.",
      rule: "Alle zugleich. Nach jeder Runde scheidet das letzte Viertel aus, bis eine Person bleibt.",
      ties: "Wer später ausscheidet, liegt vorn. In einer Runde: gelöst, weniger Versuche, früher gelöst.",
    },
  },
  help: {
    title: "So geht’s",
    words:
      "Finde das versteckte Wort in sechs Versuchen. Nach jedem ändern die Steine Farbe und Form. Ein Wort, das das Spiel nicht kennt, kostet nichts.",
    exampleGuess: "staub",
    example:
      "Hier ist das Wort SUPPE. Ein grünes Blatt steht richtig, eine gelbe Scheibe gehört an eine andere Stelle, ein kleiner grauer Stein ist überflüssig. Ein doppelter Buchstabe leuchtet nur zweimal, wenn das Wort ihn zweimal hat.",
    letters:
      "Es gibt Wörter auf Deutsch, Englisch, Spanisch, Französisch und Portugiesisch. Ä, Ö und Ü sind im Deutschen eigene Buchstaben, Ñ im Spanischen. Akzente zählen nicht. ß wird zu SS und Œ zu OE.",
    hard: "Im schweren Modus muss jeder Versuch die grünen Buchstaben an ihrem Platz lassen und die gelben verwenden.",
    places:
      "Im Geografie-Raum erkennst du ein Land in sechs Versuchen am Umriss, an der Flagge oder an der Hauptstadt. Jeder Versuch zeigt Entfernung und Richtung zur Lösung.",
    daily:
      "Jeden Tag ein Land, für alle dasselbe, und um Mitternacht ein neues. Du siehst den Umriss und hast sechs Versuche. Jeder Fehlversuch zeigt Entfernung, Richtung und Nähe.",
    roomsTitle: "Gemeinsam spielen",
    rooms:
      "Der Host teilt Link oder Code, wählt einen Modus und startet. Alle bekommen dieselben Rätsel in derselben Reihenfolge. Du kannst später einsteigen oder neu laden, ohne etwas zu verlieren. Ausgelassene Rätsel zählen als nicht gelöst.",
    secrets:
      "Die anderen sehen bis zum Ende nur deine Farben. Die Lösungen bleiben auf dem Server, solange du rätst.",
    level: "Wer in allem gleichauf liegt, teilt sich den Platz.",
  },
  credits: {
    title: "Quellen",
    about:
      "Six Tries ist freie Software unter der MIT-Lizenz und steht in keiner Verbindung zu Wordle, The New York Times, Worldle oder ähnlichen Spielen.",
    words: "Wörter und Bedeutungen",
    wordsByModel:
      "Ein Sprachmodell hat die Wörter ausgewählt und viele Bedeutungen geschrieben. Kein Muttersprachler hat sie geprüft.",
    places: "Karten, Namen und Flaggen",
    pages: "Schriften und Code",
    licences: "Lizenzen der Schriften und des Codes",
  },
} satisfies typeof en;
