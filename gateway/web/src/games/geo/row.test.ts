import assert from "node:assert/strict";
import { test } from "node:test";
import { regionalUnit } from "./region";
import { squares } from "./squares";

test("squares fill by twenties, and only the answer fills all five", () => {
  const expected = ["-----", "-----", "y----", "g----", "gggg-", "ggggy", "ggggy", "ggggg"];
  assert.deepEqual([0, 9, 10, 20, 89, 91, 99, 100].map(squares), expected);
});

test("miles are the default only where the locale names a region that uses them", () => {
  for (const locale of ["en-US", "en-GB", "es-US", "en-LR", "my-Mymr-MM", "en-us-u-ca-gregory"]) {
    assert.equal(regionalUnit(locale), "miles", locale);
  }
  for (const locale of ["en", "my", "en-CA", "de-DE", "es-419", ""]) {
    assert.equal(regionalUnit(locale), "km", locale);
  }
});
