import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answered,
  BACKSPACE,
  blank,
  ENTER,
  keyColours,
  press,
  rowsAhead,
  withoutDraft,
} from "./typing";

const BLANK = blank(5);
const NAMED: Record<string, string> = { "⏎": ENTER, "⌫": BACKSPACE };
const type = (keys: string) => [...keys].map((key) => NAMED[key] ?? key).reduce(press, BLANK);

test("only a full row is sent", () => {
  assert.equal(type("cran⏎").sent, false);
  assert.equal(type("cranx⌫e⏎").sent, true);
});

test("a word that was cut short is sent only by a second Enter", () => {
  assert.deepEqual(type("cranes⏎"), type("crane"));
  assert.deepEqual(type("cranes⏎⏎"), type("crane⏎"));
  assert.deepEqual(type("craxes⌫⌫ne⏎"), type("crane⏎"));
});

test("keys typed before the reply go on the next rows", () => {
  assert.deepEqual(answered(type("crane⏎slate⏎mo"), true), type("slate⏎mo"));
});

test("a second Enter sends nothing, whatever the reply", () => {
  assert.deepEqual(answered(type("crane⏎⏎"), true), BLANK);
  assert.deepEqual(answered(type("zzzzz⏎⏎"), false), type("zzzzz"));
});

test("a refused word can be mended, or gives way to one already begun", () => {
  assert.deepEqual(answered(type("cranx⏎⌫e"), false), type("crane"));
  assert.deepEqual(answered(type("cranx⏎sl"), false), type("sl"));
});

test("every word that waits is a row, and a draft can be taken back behind them", () => {
  const typing = type("crane⏎⏎slate⏎moist");
  assert.deepEqual(rowsAhead(typing), { entered: ["crane", "slate"], draft: "moist" });
  assert.deepEqual(rowsAhead(withoutDraft(typing)), { entered: ["crane", "slate"], draft: "" });
});

test("a key never loses a colour", () => {
  const tries = [
    { text: "shows", colours: "gg---" },
    { text: "tears", colours: "-yggy" },
  ];
  assert.deepEqual(keyColours(tries), {
    s: "g",
    h: "g",
    o: "-",
    w: "-",
    t: "-",
    e: "y",
    a: "g",
    r: "g",
  });
});
