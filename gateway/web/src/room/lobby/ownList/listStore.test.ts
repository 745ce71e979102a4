import assert from "node:assert/strict";
import { test } from "node:test";
import { keep } from "../../../core/kept";
import { deleteList, importLists, keepList, keptLists, renameList } from "./listStore";
import { draftOf, exportText, MOST_LISTS, type NamedList, readExport } from "./namedList";
import exported from "./samples/export-1.json";
import stored from "./samples/list-1.json";

const [spanish, andes] = exported.lists as [NamedList, NamedList];

function browserWith(items: Record<string, string>) {
  keep({ unsaved: {} });
  const browser = { items, full: false };
  const localStorage = Object.setPrototypeOf(items, {
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => delete items[key],
    setItem(key: string, text: string) {
      if (browser.full) throw new Error("quota");
      items[key] = text;
    },
  });
  Object.defineProperty(globalThis, "localStorage", { value: localStorage, configurable: true });
  return browser;
}

const names = () => keptLists().map(({ list }) => list.name);

test("the samples of version 1 open whole, and a damaged list leaves the others", () => {
  browserWith({ "sixtries.list.a1": JSON.stringify(stored), "sixtries.list.b2": "{oops" });
  assert.deepEqual(
    keptLists().map(({ list }) => list),
    [stored.data],
  );
  assert.deepEqual(readExport(JSON.stringify(exported)), { lists: exported.lists, damaged: [] });
  assert.deepEqual(JSON.parse(exportText([spanish, andes])), exported);
  assert.equal(draftOf(andes).text, "1. Peru: Home of the Incas\n2. Chile");
});

test("saving replaces a namesake, and importing never does", () => {
  browserWith({});
  const shorter = { ...spanish, name: "SEMANA 12", items: [{ answer: "mar" }] };
  keepList(spanish);
  keepList(shorter);
  assert.deepEqual([importLists([spanish, andes]), importLists([spanish, andes, shorter])], [2, 0]);
  assert.deepEqual(names(), ["Andes", "SEMANA 12", "Semana 12 (2)"]);
  const many = Array.from({ length: MOST_LISTS - 2 }, (_, n) => ({ ...andes, name: `${n}` }));
  assert.deepEqual([importLists(many), names().length], [null, 3]);
});

test("with full storage a list stays with the tab, beside what another tab stores", () => {
  const browser = browserWith({});
  browser.full = true;
  keepList(spanish);
  browser.items["sixtries.list.a1"] = JSON.stringify(stored);
  const [other, held] = keptLists();
  assert.ok(other && held);
  assert.deepEqual([other.unsaved, held.unsaved, held.list], [false, true, spanish]);
  browser.full = false;
  renameList(held, "Week 12");
  deleteList(other);
  assert.deepEqual([names(), Object.keys(browser.items)], [["Week 12"], [`sixtries.${held.key}`]]);
});

test("a file that cannot be imported is refused with its cause, and damaged lists are named", () => {
  const text = JSON.stringify(exported);
  const files = ["cat, dog", "null", text.slice(0, -9), text.replace('"version":1', '"version":2')];
  assert.deepEqual(files.map(readExport), ["notLists", "notLists", "damaged", "newer"]);
  const lists = [
    { ...spanish, language: "constructor" },
    { ...andes, name: "Typo", items: [{ answer: "Peru", hnit: "Incas" }] },
    null,
    andes,
  ];
  const read = readExport(JSON.stringify({ ...exported, lists }));
  assert.deepEqual(read, { lists: [andes], damaged: ["Semana 12", "Typo", "3"] });
});
