import { number } from "../../../../core/i18n/format";

export default {
  hint: "Beside each guess: how many of the game’s words still fitted before and after it.",
  found: "Found it!",
  foundAmong: (count: number) => `Found it, out of ${number(count)} words!`,
  good: "Good guess.",
  decisive: "Excellent, that narrowed it right down!",
  better: "Usually rules out more:",
  left: (count: number): string => (count > 1 ? "Words left:" : "One word left:"),
  leftSuchAs: (count: number) => `${number(count)} words left, such as`,
  known: (fact: string) => `Easy to miss: ${fact}.`,
  probe: (fact: string) => `A good test of letters, though it could not be the word: ${fact}.`,
  facts: {
    placed: (letter: string, position: number) => `letter ${position} was known to be ${letter}`,
    notAt: (letter: string, position: number) => `${letter} was ruled out as letter ${position}`,
    atLeast: (letter: string, count: number) =>
      `${letter} was known to be in the word${count > 1 ? ` at least ${count} times` : ""}`,
    atMost: (letter: string, count: number) =>
      count
        ? `${letter} was known to appear only ${count > 1 ? `${count} times` : "once"}`
        : `${letter} was already ruled out`,
  },
};
