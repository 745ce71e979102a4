import assert from "node:assert/strict";
import { test } from "node:test";
import { codeProblem, passPath, readCode, readPass } from "./code";

test("a code is read however it was typed or pasted", () => {
  const typed = ["k7qm2", " K7 QM2\n", "k7q–m2", "K7%20QM2", "Ｋ７ＱＭ２"];
  const links = ["https://a.example/r/games/r/k7qm2?x=1", "Join: a.example/r/K7QM2/projector"];
  for (const text of [...typed, ...links]) assert.equal(readCode(text), "K7QM2", text);
});

test("a pass is read from its link, after its room's code, or alone where the room is known", () => {
  const pass = { code: "K7QM2", pass: "ABCD2345" };
  const link = `https://a.example${passPath(pass.code, pass.pass)}`;
  for (const text of [link, "k7qm2-abcd-2345", " K7QM2 ABCD2345"]) {
    assert.deepEqual(readPass(text), pass, text);
    assert.deepEqual(readPass(text, "ZZZZZ"), pass, text);
  }
  assert.deepEqual(readPass("abcd 2345", "K7QM2"), pass);
  for (const text of ["ABCD2345", "K7QM2", "K7QM2-ABCD-234", "K7QM2-ABCD-23/5"]) {
    assert.equal(readPass(text), undefined, text);
  }
});

test("an impossible code is told apart from a misread one", () => {
  assert.deepEqual(["K7QM2", "K7QM", "K7/M2", "K7OM2"].map(codeProblem), [
    null,
    "code_form",
    "code_form",
    "code_confusable",
  ]);
});
