import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  askName: "Wer den Link bekommt, sieht, von wem er ist.",
  getLink: "Link erstellen",
  forFriend: "Wer diesen Link öffnet, spielt dieselben Rätsel, zu jeder Zeit.",
  withOthers:
    "Wer diesen Link öffnet, spielt dieselben Rätsel, zu jeder Zeit, gegen die Punkte aller, die hier gespielt haben.",
  forAbsent:
    "Wer gefehlt hat, spielt unter diesem Link dieselben Rätsel. Die Ergebnisse der Klasse sind schon dort, so stehen alle in einer Tabelle und einer CSV, gewertet als Marathon.",
  open: "Sehen, wer gespielt hat",
  openMarks: "Tabelle öffnen",
  findIt: "Du findest ihn auch auf der Startseite. Dein Platz in diesem Raum bleibt.",
  ahead: (name: string, points: string) => `Du liegst ${points} vor ${name}!`,
  behind: (name: string, points: string) => `${name} bleibt ${points} vor dir.`,
  level: (name: string) => `Du hast so viele Punkte wie ${name}.`,
  toGo: (name: string, points: string) => `Noch ${points}, um ${name} zu schlagen.`,
  beatenBy: (count: number): string =>
    count
      ? plural(count, "# Person hat dich geschlagen.", "# Personen haben dich geschlagen.")
      : "Niemand hat dich geschlagen.",
} satisfies typeof en;
