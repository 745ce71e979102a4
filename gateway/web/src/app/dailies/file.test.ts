import assert from "node:assert/strict";
import { test } from "node:test";
import { FORMAT } from "../../daily/geo/format";
import released from "../../daily/geo/samples/export-1.json";
import { parseJson, readSave } from "../../daily/readSave";
import { exportText, readExport } from "../../daily/saveFile";
import { isWordBackup, readWords, wordsToExport } from "../../daily/word/file";
import { formatOf } from "../../daily/word/format";
import type { WordRound } from "../../daily/word/round";
import exported from "../../daily/word/samples/export-2.json";
import stored from "../../daily/word/samples/save-1.json";
import { shareText } from "../../daily/word/shareText";

const FRENCH = exported.data.words.fr.days["2026-11-06"] as WordRound;

test("a word save of version 1 is read whole, from storage and as a backup", () => {
  const { language, ...save } = stored.data;
  assert.deepEqual(readSave(formatOf("de"), stored.data), { save, damaged: [] });
  assert.deepEqual(readWords(stored), { words: { [language]: { days: save.days } }, damaged: [] });
  assert.deepEqual([stored, exported, { ...stored, version: 2 }].map(isWordBackup), [
    true,
    false,
    false,
  ]);
  assert.equal(readExport(FORMAT, { ...stored, version: 2 }), "newer");
});

test("an export of either version is read, and written back the same", () => {
  for (const file of [released, exported]) {
    const country = readExport(FORMAT, file);
    assert.ok(country && typeof country !== "string");
    const { words } = readWords(file);
    const again = wordsToExport((language) => words[language]?.days ?? {});
    assert.deepEqual(JSON.parse(exportText(FORMAT, country.history, again)), file);
  }
});

test("a file with decomposed accents has the same words", () => {
  const decomposed = parseJson(JSON.stringify(exported).normalize("NFD"));
  assert.deepEqual(readWords(decomposed), { words: exported.data.words, damaged: [] });
});

test("damaged rounds and unknown languages are named, and the rest is kept", () => {
  const broken = [{ hard: "yes" }, { spelling: "<b>" }, { guesses: [{ text: "coeur" }] }];
  for (const change of broken) {
    const days = { "2026-11-06": FRENCH, "2026-11-07": { ...FRENCH, ...change } };
    assert.deepEqual(readWords({ data: { words: { fr: { days }, it: { days }, de: null } } }), {
      words: { fr: exported.data.words.fr },
      damaged: ["fr 2026-11-07", "it", "de"],
    });
  }
  assert.deepEqual(readWords({ data: { words: [] } }).damaged, ["words"]);
});

test("the share text marks hard mode, a loss and the archive, and holds no letter", () => {
  const facts = { heading: "Mot du jour #6 (Français)", address: "/word/fr", highContrast: false };
  assert.equal(
    shareText(FRENCH, facts),
    "Mot du jour #6 (Français) 2/6*\n⬜⬜🟩🟩🟩\n🟩🟩🟩🟩🟩\n/word/fr",
  );
  const guesses = [{ text: "crane", colours: "gy--y" }];
  const lost = { ...FRENCH, guesses, status: "lost", hard: false, archive: true } as const;
  assert.equal(
    shareText(lost, { ...facts, highContrast: true }),
    "Mot du jour #6 (Français) X/6 🗓️\n🟦🟧⬜⬜🟧\n/word/fr",
  );
});
