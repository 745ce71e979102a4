import assert from "node:assert/strict";
import { test } from "node:test";
import { codeProblem, readCode } from "./code";

test("a code is read however it was typed or pasted", () => {
  const typed = ["k7qm2", " K7 QM2\n", "k7q–m2", "K7%20QM2", "Ｋ７ＱＭ２"];
  const links = ["https://a.example/r/games/r/k7qm2?x=1", "Join: a.example/r/K7QM2/projector"];
  for (const text of [...typed, ...links]) assert.equal(readCode(text), "K7QM2", text);
});

test("an impossible code is told apart from a misread one", () => {
  assert.deepEqual(["K7QM2", "K7QM", "K7/M2", "K7OM2"].map(codeProblem), [
    null,
    "code_form",
    "code_form",
    "code_confusable",
  ]);
});
