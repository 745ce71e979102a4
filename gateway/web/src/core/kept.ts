// What a tab keeps over a reload. It is held in the history entry, which no privacy setting blocks.
import { createStore } from "./store";

export interface Kept {
  /** The switches of this page that are on. */
  flags: string[];
  /** By storage key: a text that could not be stored, and the stored text that it replaces. */
  unsaved: Record<string, { text: string; over: string | null }>;
}

export interface Entry extends Kept {
  /** How many dialogs were open. Each has an entry of its own, above the page's. */
  dialogs: number;
}

export const ENTRY_VERSION = 1;

/** Before it had a version, an entry's state was the name of its one flag. */
export function readEntry(state: unknown): Entry {
  const entry = state as (Entry & { version?: number }) | null | undefined;
  if (entry?.version === ENTRY_VERSION) {
    return { dialogs: entry.dialogs, flags: entry.flags, unsaved: entry.unsaved };
  }
  return { dialogs: 0, flags: typeof state === "string" ? [state] : [], unsaved: {} };
}

const { flags, unsaved } = readEntry(globalThis.history?.state);

export const kept = createStore<Kept>({ flags, unsaved });

export const keep = (part: Partial<Kept>) => kept.set({ ...kept.get(), ...part });
