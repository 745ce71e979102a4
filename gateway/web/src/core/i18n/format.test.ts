import assert from "node:assert/strict";
import { test } from "node:test";
import { dateInWords } from "./format";

test("only French, and only the day, has an ordinal for the first of a month", () => {
  const options = { day: "numeric", month: "long", timeZone: "UTC" } as const;
  const first = new Date("2026-12-01T01:00Z");
  assert.equal(dateInWords(first, "fr", options), "1er décembre");
  assert.equal(dateInWords(new Date("2026-12-21"), "fr", options), "21 décembre");
  assert.equal(dateInWords(first, "de", options), "1. Dezember");
  assert.match(dateInWords(first, "fr-CA", { ...options, hour: "numeric" }), /^1er .* 0?1\sh$/);
});
