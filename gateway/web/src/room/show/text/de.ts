import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  advanceHint: "Die nächste Runde wartet, bis du sie startest.",
  ranksHint: "Nur du siehst die Plätze nach dem fünften.",
  reactions: "Reaktionen",
  reactionsHint: "Wer zuschaut oder raus ist, kann sechs Emojis senden.",
  emoji: ["Applaus", "Stark", "Staunen", "Grübeln", "Du schaffst das", "Party"],
  addTime: (seconds: number) => `${seconds} Sekunden mehr`,
  timeAdded: (count: number) => plural(count, "# Sekunde dazu", "# Sekunden dazu"),
  next: "Nächste Runde",
  tooFewRounds: (left: number, players: number, rounds: number) =>
    `Am Ende sind noch bis zu ${left} von ${players} dabei. Es braucht ${rounds} Runden, bis nur eine Person bleibt.`,
  playRounds: (rounds: number) => `${rounds} Runden spielen`,
  youAreOut: "Du bist raus!",
  outdone: "Andere brauchten weniger Versuche oder waren schneller.",
  youAreThrough: "Du bist weiter!",
  survived: (count: number) =>
    count
      ? plural(count, "Du hast # Runde überstanden.", "Du hast # Runden überstanden.")
      : "Bleib und feuere die anderen an.",
  nobodyOut: "Niemand scheidet aus",
  outNames: (names: string) => `Raus: ${names}`,
  outCount: (count: number) => plural(count, "# scheidet aus", "# scheiden aus"),
  answer: "Die Lösung",
  solved: (solved: number, players: number) => `Gelöst: ${solved} von ${players}`,
  playsNext: "Dieses Spiel läuft schon. Du spielst im nächsten mit.",
  letters: (count: number) => `${count} Buchstaben`,
} satisfies typeof en;
