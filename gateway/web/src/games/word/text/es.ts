import type en from "./en";

export default {
  onItsWay: "Esa palabra ya se está enviando",
  latinOnly: "Las palabras usan las letras de la A a la Z",
  known: "Lo que ya sabes.",
  placed: (letter: string, position: number) => `La letra ${position} es ${letter}.`,
  misplaced: (letter: string, count: number, positions: string) =>
    `${letter} está en la palabra${count > 1 ? ` al menos ${count} veces` : ""}, pero no en la posición ${positions}.`,
  absent: (letters: string) => `No están en la palabra: ${letters}.`,
  board: "Tus intentos",
  keyboard: "Teclado",
  enter: "Intro",
  backspace: "Borrar",
  possibleHint: "Junto a cada intento: las respuestas posibles antes y después.",
  possible: (before: number, after: number) =>
    `Respuestas posibles: ${before} antes, ${after} después`,
} satisfies typeof en;
