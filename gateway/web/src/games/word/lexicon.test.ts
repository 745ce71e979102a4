import assert from "node:assert/strict";
import { test } from "node:test";
import { createLexicon, ENGLISH } from "./lexicon";
import { blank, ENTER, press } from "./typing";

const toy = createLexicon({ ...ENGLISH, alphabet: `${ENGLISH.alphabet}ñß`, length: 4 });

test("a key keeps its accent only if the alphabet has that letter", () => {
  const keys = ["Ñ", "n\u0303", "é", "ß", "Shift", ""];
  assert.deepEqual(keys.map(toy.foldKey), ["ñ", "ñ", "e", "ß", undefined, undefined]);
  assert.deepEqual(keys.map(ENGLISH.foldKey), ["n", "n", "e", undefined, undefined, undefined]);
});

test("a word in capitals has as many letters as before", () => {
  assert.equal(toy.display("weiße"), "WEIßE");
});

test("a row is as long as the lexicon's words", () => {
  const { letters, sent } = [..."niños", ENTER].reduce(press, blank(toy.length));
  assert.deepEqual([letters, sent], ["niño", true]);
});

test("every layout has each letter once", () => {
  for (const rows of Object.values(ENGLISH.layouts)) {
    assert.equal([...rows.join("")].sort().join(""), ENGLISH.alphabet);
  }
});
