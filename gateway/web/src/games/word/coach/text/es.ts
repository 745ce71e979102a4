import { number } from "../../../../core/i18n/format";
import type en from "./en";

export default {
  hint: "Junto a cada intento: cuántas palabras del juego encajaban antes y después.",
  found: "¡Encontrada!",
  foundAmong: (count: number) => `¡Encontrada, entre ${number(count)} palabras!`,
  good: "Buen intento.",
  decisive: "¡Excelente, con eso ya no había duda!",
  better: "Para descartar más, de media:",
  left: (count: number) => (count > 1 ? "Quedaban:" : "Solo quedaba:"),
  leftSuchAs: (count: number) => `Quedaban ${number(count)} palabras, como`,
  known: (fact: string) => `Fíjate: ${fact}.`,
  probe: (fact: string) => `Buena prueba de letras, aunque no podía ser la palabra: ${fact}.`,
  facts: {
    placed: (letter: string, position: number) =>
      `ya se sabía que la letra ${position} era la ${letter}`,
    notAt: (letter: string, position: number) =>
      `la ${letter} estaba descartada en la posición ${position}`,
    atLeast: (letter: string, count: number) =>
      `ya se sabía que la ${letter} estaba en la palabra${count > 1 ? ` al menos ${count} veces` : ""}`,
    atMost: (letter: string, count: number) =>
      count
        ? `ya se sabía que la ${letter} solo estaba ${count > 1 ? `${count} veces` : "una vez"}`
        : `la ${letter} ya estaba descartada`,
  },
} satisfies typeof en;
