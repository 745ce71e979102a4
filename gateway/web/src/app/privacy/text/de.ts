import type en from "./en";

export default {
  intro: (site) =>
    `${site} hat keine Konten, Cookies, Werbung oder Tracker, und die Seiten laden nichts von anderen Websites.`,
  server: "Auf dem Server dieser Seite",
  rooms:
    "Ein Raum enthält die dort eingegebenen Namen, die Versuche und Punkte mit ihren Zeiten sowie die eigene Liste und die Hinweise der Spielleitung. Er behält seine letzten 10 Spiele vollständig und die Namen und Punkte der letzten 100, auch von Personen, die gegangen sind. Auch ein Solospiel auf Zeit ist ein Raum, ebenso eines gegen Bots.",
  readers:
    "Wer im Raum ist, sieht dessen Namen und Ergebnisse, ebenso die Person, die diese Seite betreibt. Wer den Code hat, kann beitreten, solange der Raum nicht gesperrt ist. Eine Herausforderung kopiert Namen und Ergebnisse in einen neuen Raum.",
  dailies:
    "Versuche in den Tagesrätseln und beim Üben werden zur Prüfung gesendet und nicht auf dem Server gespeichert.",
  howLong: "Wie lange",
  live: (idle) => `Ein Raum wird ${idle} nach seiner letzten Nutzung gelöscht.`,
  open: (longest, week, whenIdle) =>
    `Ein Raum, der über Tage gespielt wird, etwa eine Hausaufgabe oder eine Herausforderung, ist höchstens ${longest} offen. Er wird ${week} nach seinem Enddatum gelöscht, oder ${whenIdle} nach der letzten Nutzung, wenn das später ist.`,
  copies:
    "Ein gelöschter Raum kann länger in Sicherungen bleiben, und im Journal der Datenbank, bis dieses neu geschrieben wird.",
  browser: "In deinem Browser",
  saves:
    "Dein zuletzt benutzter Name, die Schlüssel zu deinen Räumen, deine Einstellungen, deine Tages- und Übungsspiele sowie Listen, die du eingegeben oder gespeichert hast. Sie bleiben, bis du die Daten dieser Seite in deinem Browser löschst.",
  passphrase: "Wenn du Räume erstellst, liegt dort auch das Passwort dieser Seite.",
  address: "Deine IP-Adresse und die Protokolle",
  limits:
    "Der Server hält deine IP-Adresse im Arbeitsspeicher, um Verbindungen und Anfragen zu zählen. Sie wird nie mit einem Raum oder Namen gespeichert.",
  logs: "Die Protokolle des Spiels enthalten Raumcodes, Spielernummern, Arten von Aktionen und deren Zeiten, aber keine Namen oder Versuche. Eine IP-Adresse nennen sie nur, um einen Proxy zu melden, den der Server nicht kennt.",
  operator:
    "Wer diese Seite betreibt, bestimmt, wie lange Protokolle und Sicherungen bleiben, und der Webserver kann IP-Adressen protokollieren. Frag dort nach, auch wenn ein Raum gelöscht werden soll.",
} satisfies typeof en;
