import assert from "node:assert/strict";
import { test } from "node:test";
import { keyRows, usualLayout } from "./layouts";
import { LEXICONS } from "./lexicon";

test("every layout has each letter of every language once, in rows that fit a phone", () => {
  for (const layout of ["qwerty", "azerty", "qwertz"] as const) {
    for (const lexicon of Object.values(LEXICONS)) {
      const rows = keyRows(layout, lexicon);
      assert.deepEqual(rows.flat().sort(), [...lexicon.alphabet].sort());
      assert.ok(rows.every(({ length }) => length <= 11));
    }
  }
});

test("words have their language's keyboard, and English ones the page's", () => {
  const middleRows = Object.values(LEXICONS).map((lexicon) =>
    keyRows(usualLayout(lexicon.language, "fr"), lexicon)[1]?.join(""),
  );
  assert.deepEqual(middleRows, [
    "qsdfghjklm",
    "asdfghjklñ",
    "qsdfghjklm",
    "asdfghjklöä",
    "asdfghjkl",
  ]);
});
