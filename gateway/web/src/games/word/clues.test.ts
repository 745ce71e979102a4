import assert from "node:assert/strict";
import { test } from "node:test";
import { cluesInWords } from "./clues";
import { ENGLISH } from "./lexicon";

const clues = (...rows: [string, string][]) =>
  cluesInWords(
    rows.map(([text, colours]) => ({ text, colours })),
    ENGLISH,
  );

test("a letter is no longer misplaced once its place is found", () => {
  assert.equal(clues(), "");
  assert.equal(
    clues(["crane", "-yg-g"], ["stare", "g-ggg"]),
    "Known so far. Letter 1 is S. Letter 3 is A. Letter 4 is R. Letter 5 is E. " +
      "Not in the word: C, N, T.",
  );
});

test("a second copy is counted, and a grey copy rules out only its place", () => {
  assert.equal(
    clues(["floor", "--ygy"], ["error", "-y-g-"]),
    "Known so far. Letter 4 is O. O is in the word at least 2 times, but not at 3. " +
      "R is in the word, but not at 2, 3, 5. Not in the word: E, F, L.",
  );
});
