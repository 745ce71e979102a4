import assert from "node:assert/strict";
import { test } from "node:test";
import { overlooked } from "./overlooked";

function colour(text: string, answer: string) {
  const unclaimed = [...answer].filter((letter, at) => letter !== text[at]);
  const marks = [...text].map((letter, at) => {
    if (letter === answer[at]) return "g";
    return unclaimed.includes(letter) && unclaimed.splice(unclaimed.indexOf(letter), 1) ? "y" : "-";
  });
  return { text, colours: marks.join("") };
}

test("each kind of slip is named with its letter", () => {
  const cases = [
    ["crane", "share", "stone", { kind: "placed", letter: "a", position: 3 }],
    ["crane", "share", "shape", { kind: "atLeast", letter: "r", count: 1 }],
    ["crane", "share", "scare", { kind: "atMost", letter: "c", count: 0 }],
    ["crane", "share", "grape", { kind: "notAt", letter: "r", position: 2 }],
    ["eerie", "sheep", "shelf", { kind: "atLeast", letter: "e", count: 2 }],
    ["geese", "abbey", "eared", { kind: "atMost", letter: "e", count: 1 }],
    ["niño", "baño", "mano", { kind: "placed", letter: "ñ", position: 3 }],
    ["crane", "share", "stare", undefined],
  ] as const;
  for (const [first, answer, guess, fact] of cases) {
    assert.deepEqual(overlooked([colour(first, answer)], guess), fact, guess);
  }
});

test("a guess overlooks nothing exactly when it could be the answer", () => {
  const words = Array.from({ length: 27 }, (_, n) => n.toString(3).padStart(3, "0"));
  const tries = words.flatMap((first) => words.map((answer) => colour(first, answer)));
  for (const made of new Map(tries.map((each) => [each.text + each.colours, each])).values()) {
    for (const guess of words) {
      assert.equal(!overlooked([made], guess), colour(made.text, guess).colours === made.colours);
    }
  }
});
