import type en from "./en";

export default {
  onItsWay: "Essa palavra já está sendo enviada",
  latinOnly: "As palavras usam as letras de A a Z",
  known: "O que você já sabe.",
  placed: (letter: string, position: number) => `A letra ${position} é ${letter}.`,
  misplaced: (letter: string, count: number, positions: string) =>
    `${letter} está na palavra${count > 1 ? ` pelo menos ${count} vezes` : ""}, mas não na posição ${positions}.`,
  absent: (letters: string) => `Não estão na palavra: ${letters}.`,
  board: "Suas tentativas",
  keyboard: "Teclado",
  enter: "Enter",
  backspace: "Apagar",
  possibleHint: "Ao lado de cada tentativa: as respostas possíveis antes e depois.",
  possible: (before: number, after: number) =>
    `Respostas possíveis: ${before} antes, ${after} depois`,
} satisfies typeof en;
