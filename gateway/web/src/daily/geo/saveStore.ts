/** The one save of this browser. Every change starts from what is stored, so tabs never undo each other. */

import { randomId } from "../../core/random";
import { saved } from "../../core/storage";
import { createStore } from "../../core/store";
import { readSave } from "./readSave";
import { emptySave, SAVE_VERSION, type Save } from "./save";

/** What play goes on from while storage holds nothing whole. */
let fallback = emptySave(randomId());

const stored = saved("worldle", SAVE_VERSION, (data) => {
  const read = readSave(data);
  if (!read?.damaged.length) return read?.save ?? null;
  // Refusing the save has it backed up; its sound days are kept all the same.
  fallback = read.save;
  return null;
});

export const freshSave = () => stored.read() ?? fallback;

export const save = createStore(freshSave());
stored.watch(() => save.set(freshSave()));

export function changeSave(change: (current: Save) => Save) {
  const next = change(freshSave());
  stored.write(next);
  save.set(next);
}

/**
 * Asks the browser not to erase the save by itself. Firefox puts the question to the player, so this
 * waits until there is a result to keep. Pages over plain HTTP cannot ask.
 */
export function askToKeepSave() {
  navigator.storage?.persist?.().catch(() => {});
}
