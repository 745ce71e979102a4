import type { WordTry } from "../../../core/protocol/messages";

/** Something known about one letter. Positions count from 1. */
export type Fact =
  | { kind: "placed" | "notAt"; letter: string; position: number }
  | { kind: "atLeast" | "atMost"; letter: string; count: number };

const ORDER: Fact["kind"][] = ["placed", "atLeast", "atMost", "notAt"];

function factsOf({ text, colours }: WordTry): Fact[] {
  const letters = [...text];
  return letters.flatMap((letter, at): Fact[] => {
    const count = letters.filter((each, where) => each === letter && colours[where] !== "-").length;
    return [
      { kind: colours[at] === "g" ? "placed" : "notAt", letter, position: at + 1 },
      { kind: colours[at] === "-" ? "atMost" : "atLeast", letter, count },
    ];
  });
}

function holds(fact: Fact, letters: string[]) {
  if ("position" in fact) {
    return (letters[fact.position - 1] === fact.letter) === (fact.kind === "placed");
  }
  const count = letters.filter((each) => each === fact.letter).length;
  return fact.kind === "atLeast" ? count >= fact.count : count <= fact.count;
}

/** The plainest thing that `earlier` had shown and `guess` goes against, if it cannot be the word. */
export const overlooked = (earlier: WordTry[], guess: string): Fact | undefined =>
  earlier
    .flatMap(factsOf)
    .filter((fact) => !holds(fact, [...guess]))
    .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind))[0];
