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
  missed:
    "Dieses Spiel ist vorbei und der Raum ist gesperrt. Hast du es verpasst, bitte den Host um den Link für alle, die fehlten.",
  nameInTable:
    "Dieser Name hat schon gespielt und steht in der Tabelle. Bist du das, bitte den Host um einen Pass: einen Code, der dir den Platz übergibt. Sonst wähle einen anderen Namen.",
  catchUp:
    "Hast du gefehlt? Spiele dieselben Rätsel wie deine Klasse, und dein Ergebnis kommt in dieselbe Tabelle.",
  played: (name: string) => `Du hast schon gespielt, als ${name}`,
  inTable:
    "Deine Punkte stehen in der Tabelle, du musst nicht noch einmal beitreten. Um sie hier zu sehen, bitte den Host um einen Pass.",
  stands: "Dein Spiel war dort zu Ende, und deine Punkte bleiben.",
  back: "Revanche fordern",
  backHow: (button: string) => `Spiele ein eigenes Spiel und wähle dann „${button}“.`,
  ahead: (name: string, points: string) => `Du liegst ${points} vor ${name}!`,
  behind: (name: string, points: string) => `${name} bleibt ${points} vor dir.`,
  level: (name: string) => `Du hast so viele Punkte wie ${name}.`,
  toGo: (name: string, points: string) => `Noch ${points}, um ${name} zu schlagen.`,
  beatenBy: (count: number): string =>
    count
      ? plural(count, "# Person hat dich geschlagen.", "# Personen haben dich geschlagen.")
      : "Niemand hat dich geschlagen.",
} satisfies typeof en;
