import assert from "node:assert/strict";
import { test } from "node:test";
import type { PuzzleReport } from "../../core/protocol/messages";
import { asOwnList, hardestFew, hardestFirst } from "./hardest";

const puzzle = (more: Partial<PuzzleReport>): PuzzleReport => ({
  ...{ round: 0, answer: "", spelling: "", hint: null, played: 0, solved: 0, mean_tries: null },
  confused_with: [],
  ...more,
});

test("the smallest share solved comes first, then the most tries, and the unplayed last", () => {
  const figures = [
    { played: 0 },
    { played: 4, solved: 4, mean_tries: 2 },
    { played: 4, solved: 4, mean_tries: 5 },
    { played: 2, solved: 1, mean_tries: 6 },
    { played: 9, solved: 3, mean_tries: 1 },
    { played: 1 },
    { played: 9 },
  ];
  const puzzles = figures.map((each, round) => puzzle({ round, ...each }));
  const rounds = (chosen: PuzzleReport[]) => chosen.map(({ round }) => round);
  assert.deepEqual(rounds(hardestFirst(puzzles)), [6, 5, 4, 3, 2, 1, 0]);
  assert.deepEqual(rounds(hardestFew(puzzles)), [6, 5, 4, 3]);
  assert.deepEqual(rounds(hardestFew(puzzles.slice(0, 4))), [3]);
  assert.deepEqual(rounds(hardestFew(puzzles.slice(0, 3))), [2, 1]);
  assert.equal(hardestFew([...puzzles, ...puzzles]).length, 5);
  assert.deepEqual(rounds(hardestFew(puzzles.slice(0, 2))), [1]);
});

test("a replayed list keeps its spellings and hints, and its lengths after folding", () => {
  const street = puzzle({ answer: "strasse", spelling: "Straße", hint: "Weg" });
  const german = { game: "word", language: "de" } as const;
  const answers = [{ answer: "Straße", hint: "Weg" }];
  assert.deepEqual(asOwnList([street], german), { ...german, letters: 7, answers });
  const oil = puzzle({ answer: "öle", spelling: "Öle" });
  assert.equal(asOwnList([oil], german).letters, "any");
  assert.equal(asOwnList([street, oil], german).letters, "any");
  const chad = puzzle({ answer: "TD", spelling: "TD" });
  assert.deepEqual(asOwnList([chad], { ...german, game: "geo" }), { game: "geo", answers: ["TD"] });
});
