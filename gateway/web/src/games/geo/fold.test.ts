// tests/geo/test_folding.py puts the same cases to the server's folding.
import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOf, indexNames } from "./match";
import cases from "./samples/folding.json";

const areOneName = ([name = "", typed = ""]: string[]) =>
  codeOf(indexNames([{ code: "XX", name, aliases: [], foreign: [] }]), typed) === "XX";

test("two spellings of one name fold alike", () => {
  assert.deepEqual(
    cases.same.filter((pair) => !areOneName(pair)),
    [],
  );
});

test("two names stay apart", () => {
  assert.deepEqual(cases.different.filter(areOneName), []);
});
