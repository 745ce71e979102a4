import assert from "node:assert/strict";
import { test } from "node:test";
import { spelt } from "./spelt";

const solved = (text: string) => ({ text, colours: "g".repeat(text.length) });

test("the row that solves a word shows its accents, where each letter has one tile", () => {
  assert.equal(spelt(solved("pinguino"), "Pingüino").text, "pingüino");
  assert.equal(spelt(solved("coeur"), "cœur").text, "coeur");
  assert.equal(spelt(solved("arbol"), undefined).text, "arbol");
  assert.equal(spelt({ text: "arena", colours: "gg---" }, "árbol").text, "arena");
});
