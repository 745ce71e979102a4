import type { Language } from "../../../core/i18n/language";
import type en from "./en";

const NAMES = { en: "inglés", es: "español", fr: "francés", de: "alemán", pt: "portugués" };

export default {
  onItsWay: "Esa palabra ya se está enviando",
  foreignLetter: (letter: string, extra: string) =>
    `Aquí no hay ${letter}. Las palabras usan las letras de la A a la Z${extra}`,
  notAWord: (language: Language) => `No es una palabra en ${NAMES[language]}`,
  tooShort: (letters: number) => `Faltan letras: la palabra tiene ${letters}`,
  tooLong: (letters: number) => `Sobran letras: la palabra tiene ${letters}`,
  offline: "Sin conexión. Reinténtalo.",
  letters: (count: number) => `${count} letras`,
  typeHere: "Escribe tu intento",
  setup: {
    language: "Idioma de las palabras",
    wordsIn: (language: Language) => `Palabras en ${NAMES[language]}`,
    letters: "Letras",
    mixed: "Variado",
    anyLength: "Palabras de cualquier longitud",
    anyLetters: "Vale cualquier serie de letras",
    anyLettersHint: "Para los más pequeños: un intento no tiene que ser una palabra real.",
  },
  known: "Lo que ya sabes.",
  placed: (letter: string, position: number) => `La letra ${position} es ${letter}.`,
  misplaced: (letter: string, count: number, positions: string) =>
    `${letter} está en la palabra${count > 1 ? ` al menos ${count} veces` : ""}, pero no en la posición ${positions}.`,
  absent: (letters: string) => `No están en la palabra: ${letters}.`,
  board: "Tus intentos",
  keyboard: "Teclado",
  enter: "Intro",
  backspace: "Borrar",
  possible: (before: number, after: number) =>
    `Respuestas posibles: ${before} antes, ${after} después`,
} satisfies typeof en;
