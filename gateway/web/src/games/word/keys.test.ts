import assert from "node:assert/strict";
import { test } from "node:test";
import { keysOf, lettersOf } from "./keys";
import { ENGLISH, LEXICONS } from "./lexicon";

const PLAIN = { ctrlKey: false, metaKey: false, altKey: false, isComposing: false, keyCode: 0 };
const typed = (key: string, more = {}, lexicon = ENGLISH) =>
  keysOf({ ...PLAIN, key, code: "KeyM", ...more }, lexicon).join(" ");

test("a key is its printed letter, even one that the language lacks", () => {
  const keys = { A: "a", ô: "o", ñ: "ñ", ß: "s s", Œ: "o e", ø: "ø", Enter: "Enter" };
  for (const [key, letters] of Object.entries(keys)) assert.equal(typed(key), letters);
  for (const key of ["Dead", "F5", "1", ",", " ", "ˆ", "´"]) assert.equal(typed(key), "");
  assert.equal(typed("Ü", {}, LEXICONS.es), "u");
});

test("a chord is nothing, but AltGr and Option type accents", () => {
  for (const held of ["ctrlKey", "metaKey", "altKey"]) {
    for (const key of ["r", "к", "Enter"]) assert.equal(typed(key, { [held]: true }), "");
  }
  assert.equal(typed("ä", { ctrlKey: true }), "");
  assert.equal(typed("ß", { altKey: true }), "s s");
  assert.equal(typed("ä", { altKey: true, ctrlKey: true }, LEXICONS.de), "ä");
});

test("a key that went to an input method is left to the text that comes of it", () => {
  assert.equal(typed("n", { isComposing: true }) + typed("ñ", { keyCode: 229 }), "");
  assert.deepEqual(lettersOf("¨A\u0308ˆt~ ", LEXICONS.de), ["ä", "t"]);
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
    const letters = keys.map((key, at) => typed(key, { code: `Key${latin[at]?.toUpperCase()}` }));
    assert.equal(letters.join(""), latin);
  }
  assert.deepEqual([typed("ж", { code: "Semicolon" }), typed("Ы", { code: "" })], ["ж", "ы"]);
});
