import { number } from "../../../../core/i18n/format";
import type en from "./en";

export default {
  hint: "Ao lado de cada tentativa: quantas palavras do jogo ainda serviam antes e depois.",
  found: "Encontrada!",
  foundAmong: (count: number) => `Encontrada, entre ${number(count)} palavras!`,
  good: "Boa tentativa.",
  decisive: "Excelente, isso tirou qualquer dúvida!",
  better: "Para descartar mais, em média:",
  left: (count: number) => (count > 1 ? "Restavam:" : "Só restava:"),
  leftSuchAs: (count: number) => `Restavam ${number(count)} palavras, como`,
  known: (fact: string) => `Repare: ${fact}.`,
  probe: (fact: string) => `Bom teste de letras, embora não pudesse ser a palavra: ${fact}.`,
  facts: {
    placed: (letter: string, position: number) =>
      `já se sabia que a letra ${position} era ${letter}`,
    notAt: (letter: string, position: number) =>
      `o ${letter} estava descartado na posição ${position}`,
    atLeast: (letter: string, count: number) =>
      `já se sabia que o ${letter} estava na palavra${count > 1 ? ` pelo menos ${count} vezes` : ""}`,
    atMost: (letter: string, count: number) =>
      count
        ? `já se sabia que o ${letter} só aparecia ${count > 1 ? `${count} vezes` : "uma vez"}`
        : `o ${letter} já estava descartado`,
  },
} satisfies typeof en;
