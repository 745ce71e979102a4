import { number, plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  setup: {
    kind: "Spielform",
    homework: "Alle Rätsel auf einmal. Man kommt, wann man will, hört auf und macht weiter.",
    league: "Jeden Tag neue Rätsel und eine Tabelle. Verpasste Tage lassen sich nachholen.",
    shortLeague: (last: number, days: number) =>
      last === 1
        ? "Neue Rätsel nur an Tag 1. Die übrige Zeit ist zum Nachholen."
        : `Neue Rätsel an Tag 1 bis ${last} von ${days}. Die übrige Zeit ist zum Nachholen.`,
    until: "Offen bis",
    fromStart: (days: number) =>
      `${plural(days, "# Tag", "# Tage")}. Schluss ist zur selben Uhrzeit, zu der du startest.`,
    playingHost: "Ein Host, der mitspielt, bekommt Bericht und CSV erst am Ende.",
    lead: "Ich spiele nicht mit",
  },
  dayOf: (day: number, days: number) => `Tag ${day} von ${days}`,
  toPlay: (count: number) => `${number(count)} zu spielen`,
  upToDate: "Du bist auf dem Stand",
  allDone: "Du hast alle gespielt",
  out: "Du bist raus",
  nextOpens: (count: number, date: string) =>
    count === 1 ? `Das nächste Rätsel kommt am ${date}.` : `Die nächsten Rätsel kommen am ${date}.`,
  finalLater: "Nach dem Ende steht hier das Ergebnis.",
  comeBack: "Du kannst später in diesem Browser weiterspielen. Die Startseite führt hierher.",
  yours: "Deine Rätsel",
  answersLater: "Die Lösungen kommen nach dem Ende.",
  table: "Tabelle",
  nobody: "Noch ist niemand da. Teile den Link: Man kann jederzeit dazukommen.",
  doneOf: (done: number, count: number) => `${number(done)} von ${number(count)}`,
  notStarted: "Nicht begonnen",
  counts: {
    done: (count: number) => `${number(count)} fertig`,
    upToDate: (count: number) => `${number(count)} auf dem Stand`,
    started: (count: number) => `${number(count)} dabei`,
    notStarted: (count: number) => `${number(count)} nicht begonnen`,
  },
  share: "Tabelle teilen",
  marks: "Bisherige Ergebnisse",
  home: {
    title: "Deine offenen Räume",
    next: (date: string) => `Weiter: ${date}`,
    done: "Fertig",
    running: "Läuft",
    join: "Komm rein",
    waiting: "Noch nicht offen",
    ended: "Beendet",
    room: (code: string) => `Raum ${code}`,
    expired: (date: string) => `Abgelaufen am ${date}`,
    gone: "Nicht mehr verfügbar",
  },
} satisfies typeof en;
