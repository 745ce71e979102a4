import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeList } from "./listFile";

const LIST = "Curaçao\r\nRéunion";

test("a list is read in each encoding that spreadsheets save", () => {
  const files = [
    Buffer.from(LIST),
    Buffer.from(`\ufeff${LIST}`),
    Buffer.from(`\ufeff${LIST}`, "utf16le"),
    Buffer.from(`\ufeff${LIST}`, "utf16le").swap16(),
    Buffer.from(LIST, "latin1"),
  ];
  for (const file of files) assert.equal(decodeList(Uint8Array.from(file)), LIST);
});

test("a workbook, or a very long file, is not a list", () => {
  assert.equal(decodeList(Uint8Array.of(80, 75, 3, 4, 20, 0, 6, 0)), null);
  assert.equal(decodeList(new Uint8Array(100_000).fill(97)), null);
});
