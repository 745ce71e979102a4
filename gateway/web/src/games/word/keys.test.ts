import assert from "node:assert/strict";
import { test } from "node:test";
import { keyOf, OTHER_LETTER } from "./keys";
import { ENGLISH } from "./lexicon";
import { ENTER } from "./typing";

const PLAIN = { ctrlKey: false, metaKey: false, altKey: false, isComposing: false };
const typed = (key: string, code = "KeyM") => keyOf({ ...PLAIN, key, code }, ENGLISH);

test("a key is its printed letter, and a chord is nothing", () => {
  assert.deepEqual(
    ["A", "ô", "Dead", "F5", "1", ",", "ß", "Enter"].map((key) => typed(key)),
    ["a", "o", null, null, null, null, OTHER_LETTER, ENTER],
  );
  for (const held of Object.keys(PLAIN))
    assert.equal(keyOf({ ...PLAIN, key: "r", code: "KeyR", [held]: true }, ENGLISH), null);
});

test("layouts of other scripts reach all the Latin letters", () => {
  const latin = "qwertyuiopasdfghjklzxcvbnm";
  const layouts = [
    [..."йцукенгшщзфывапролдячсмить"],
    [...";ςερτυθιοπασδφγηξκλζχψωβνμ"],
    [..."/'קראטוןםפשדגכעיחלךזסבהנמצ"],
    [..."ضصثقفغعهخحشسيبلاتنمئءؤر", "لا", ..."ىة"],
  ];
  for (const keys of layouts) {
    const letters = keys.map((key, at) => typed(key, `Key${latin.charAt(at).toUpperCase()}`));
    assert.equal(letters.join(""), latin);
  }
  assert.deepEqual([typed("ж", "Semicolon"), typed("ы", "")], [OTHER_LETTER, OTHER_LETTER]);
});
