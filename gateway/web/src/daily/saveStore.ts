/** A game's save in this browser. Every change starts from what is stored, so tabs never undo each other. */

import { randomId } from "../core/random";
import { saved } from "../core/storage";
import { createStore, type Store } from "../core/store";
import { readSave } from "./readSave";
import type { Round } from "./round";
import { emptySave, SAVE_VERSION, type Save, type SaveFormat } from "./save";

export interface SaveStore<R extends Round> {
  format: SaveFormat<R>;
  save: Store<Save<R>>;
  /** Reads storage again, since another tab may have written to it. */
  freshSave(): Save<R>;
  changeSave(change: (current: Save<R>) => Save<R>): void;
}

export function createSaveStore<R extends Round>(format: SaveFormat<R>): SaveStore<R> {
  /** Used while storage holds no save, or a damaged one. */
  let fallback = emptySave<R>(randomId());

  const stored = saved(format.name, SAVE_VERSION, (data) => {
    const read = readSave(format, data);
    if (!read?.damaged.length) return read?.save ?? null;
    // Returning null has the damaged save backed up. Play goes on with its valid days.
    fallback = read.save;
    return null;
  });
  const freshSave = () => stored.read() ?? fallback;
  const save = createStore(freshSave());
  stored.watch(() => save.set(freshSave()));

  function changeSave(change: (current: Save<R>) => Save<R>) {
    const next = change(freshSave());
    stored.write({ ...format.label, ...next });
    save.set(next);
  }
  return { format, save, freshSave, changeSave };
}

/**
 * Asks the browser not to erase the save by itself. Firefox puts the question to the player, so this
 * waits until there is a result to keep. Pages over plain HTTP cannot ask.
 */
export function askToKeepSave() {
  navigator.storage?.persist?.().catch(() => {});
}
