import assert from "node:assert/strict";
import { test } from "node:test";
import { saved, storageTrouble } from "./storage";

function browserWith(items: Record<string, string>, { full = false } = {}) {
  storageTrouble.set(null);
  const localStorage = {
    getItem: (key: string) => items[key] ?? null,
    setItem(key: string, text: string) {
      if (full) throw new Error("quota");
      items[key] = text;
    },
  };
  Object.defineProperty(globalThis, "localStorage", { value: localStorage, configurable: true });
  return items;
}

const counter = (name: string) =>
  saved(name, 1, (data) => (typeof data === "number" ? data : null));

test("a value is stored with its version", () => {
  const items = browserWith({});
  counter("a").write(7);
  assert.deepEqual(items, { "sixtries.a": '{"version":1,"data":7}' });
  assert.deepEqual([counter("a").read(), storageTrouble.get()], [7, null]);
});

test("text that is corrupt or newer is backed up before it is replaced", () => {
  const cases = { "{oops": "unreadable", null: "unreadable", '{"version":2,"data":1}': "newer" };
  for (const [text, trouble] of Object.entries(cases)) {
    const items = browserWith({ "sixtries.b": text, "sixtries.b.backup1": "older" });
    const save = counter("b");
    save.write(1);
    assert.deepEqual([save.read(), storageTrouble.get()], [1, trouble]);
    assert.deepEqual([items["sixtries.b.backup1"], items["sixtries.b.backup2"]], ["older", text]);
  }
});

test("with full storage the value lives in memory and the old text stays", () => {
  const items = browserWith({ "sixtries.c": "{oops" }, { full: true });
  const save = counter("c");
  save.write(3);
  assert.deepEqual([save.read(), items], [3, { "sixtries.c": "{oops" }]);
  assert.equal(storageTrouble.get(), "unwritable");
});
