import type { Language } from "../../../core/i18n/language";
import type en from "./en";

const NAMES = { en: "inglês", es: "espanhol", fr: "francês", de: "alemão", pt: "português" };

export default {
  onItsWay: "Essa palavra já está sendo enviada",
  foreignLetter: (letter: string, extra: string) =>
    `Aqui não há ${letter}. As palavras usam as letras de A a Z${extra}`,
  notAWord: (language: Language) => `Não é uma palavra em ${NAMES[language]}`,
  tooShort: (letters: number) => `Faltam letras: a palavra tem ${letters}`,
  tooLong: (letters: number) => `Sobram letras: a palavra tem ${letters}`,
  offline: "Sem conexão. Tente de novo.",
  letters: (count: number) => `${count} letras`,
  typeHere: "Digite sua tentativa",
  setup: {
    language: "Idioma das palavras",
    wordsIn: (language: Language) => `Palavras em ${NAMES[language]}`,
    letters: "Letras",
    mixed: "Variado",
    anyLength: "Palavras de qualquer tamanho",
    anyLetters: "Vale qualquer sequência de letras",
    anyLettersHint: "Para os mais novos: a tentativa não precisa ser uma palavra real.",
  },
  known: "O que você já sabe.",
  placed: (letter: string, position: number) => `A letra ${position} é ${letter}.`,
  misplaced: (letter: string, count: number, positions: string) =>
    `${letter} está na palavra${count > 1 ? ` pelo menos ${count} vezes` : ""}, mas não na posição ${positions}.`,
  absent: (letters: string) => `Não estão na palavra: ${letters}.`,
  board: "Suas tentativas",
  keyboard: "Teclado",
  enter: "Enter",
  backspace: "Apagar",
  possible: (before: number, after: number) =>
    `Respostas possíveis: ${before} antes, ${after} depois`,
} satisfies typeof en;
