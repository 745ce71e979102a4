import { number } from "../../../../core/i18n/format";
import type en from "./en";

export default {
  hint: "Neben jedem Versuch: wie viele Wörter des Spiels davor und danach noch passten.",
  found: "Gefunden!",
  foundAmong: (count: number) => `Gefunden, unter ${number(count)} Wörtern!`,
  good: "Guter Versuch.",
  decisive: "Stark, damit war alles klar!",
  better: "Schließt im Schnitt mehr aus:",
  left: (count: number) => (count > 1 ? "Noch übrig:" : "Nur noch übrig:"),
  leftSuchAs: (count: number) => `Noch ${number(count)} Wörter übrig, etwa`,
  known: (fact: string) => `Leicht zu übersehen: ${fact}.`,
  probe: (fact: string) =>
    `Ein guter Buchstabentest, auch wenn es nicht das Wort sein konnte: ${fact}.`,
  facts: {
    placed: (letter: string, position: number) =>
      `${letter} stand an Stelle ${position} schon fest`,
    notAt: (letter: string, position: number) =>
      `${letter} war an Stelle ${position} schon ausgeschlossen`,
    atLeast: (letter: string, count: number) =>
      `${letter} musste${count > 1 ? ` mindestens ${count}-mal` : ""} im Wort vorkommen`,
    atMost: (letter: string, count: number) =>
      count
        ? `${letter} konnte nur ${count > 1 ? `${count}-mal` : "einmal"} vorkommen`
        : `${letter} war schon ausgeschlossen`,
  },
} satisfies typeof en;
