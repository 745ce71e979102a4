// The server's folding is put to the same table.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Language } from "../../core/i18n/language";
import { LEXICONS } from "./lexicon";

const [, ...lines] = readFileSync("src/games/word/samples/letters.csv", "utf8").trim().split("\n");

test("words fold as on the server, composed or not", () => {
  assert.ok(lines.length > 10);
  for (const line of lines) {
    const [language, answer = "", guess = "", folded, colours = ""] = line.trim().split(",");
    const { fold, alphabet } = LEXICONS[language as Language];
    for (const form of ["NFC", "NFD"]) {
      assert.equal(fold(guess.normalize(form)), folded, line);
      // Without colours, the guess is refused.
      assert.equal(
        [...fold(guess)].every((letter) => alphabet.includes(letter)),
        !!colours,
        line,
      );
      if (!colours) continue;
      // The answer's folding shows in which tiles are green.
      const greens = [...fold(answer.normalize(form))].map((letter, at) => letter === folded?.[at]);
      const expected = [...colours].map((colour) => colour === "g");
      assert.deepEqual(greens, expected, line);
    }
  }
});

test("a word in capitals keeps its spelling", () => {
  assert.equal(LEXICONS.de.display("größe"), "GRÖßE");
});
