import { keep, kept } from "./kept";
import { createStore } from "./store";

const PREFIX = "sixtries.";

export type StorageTrouble = "unwritable" | "unreadable" | "newer";

/** The latest thing that went wrong with a save. The app tells the player. */
export const storageTrouble = createStore<StorageTrouble | null>(null);

function storedText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** What the browser would not store stays with the tab, so that the game plays on over a reload. */
function hold(key: string, text: string) {
  keep({ unsaved: { ...kept.get().unsaved, [key]: { text, over: storedText(key) } } });
}

function release(key: string) {
  const { [key]: held, ...unsaved } = kept.get().unsaved;
  if (held) keep({ unsaved });
}

// After a reload, what another tab has stored since is the newer.
for (const [key, { over }] of Object.entries(kept.get().unsaved)) {
  if (storedText(key) === over) report("unwritable");
  else release(key);
}

export const readText = (key: string) => kept.get().unsaved[key]?.text ?? storedText(key);

function writeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    release(key);
    return true;
  } catch {
    hold(key, text);
    report("unwritable");
    return false;
  }
}

function report(trouble: StorageTrouble) {
  if (storageTrouble.get() !== trouble) storageTrouble.set(trouble);
}

/** Keeps `text` under the first free backup key, unless it is there already. */
function backUp(key: string, text: string): boolean {
  for (let number = 1; ; number++) {
    const backup = `${key}.backup${number}`;
    const kept = readText(backup);
    if (kept === null || kept === text) return writeText(backup, text);
  }
}

export interface Saved<T> {
  /** Always fresh, so that a change starts from what other tabs wrote. Null: nothing usable. */
  read(): T | null;
  write(data: T): void;
  /** Calls back when another tab writes. Returns the function that stops it. */
  watch(listener: () => void): () => void;
}

/**
 * One value, kept under `sixtries.NAME` as `{version, data}`. `parse` returns null, or throws, for
 * data that it cannot use. Such text, and a newer version's, is backed up before it is replaced.
 */
export function saved<T>(
  name: string,
  version: number,
  parse: (data: unknown) => T | null,
): Saved<T> {
  const key = PREFIX + name;
  let mayReplace = true;

  function setAside(text: string, trouble: StorageTrouble) {
    // With no room for a backup, the old text stays where it is and play goes on in memory.
    mayReplace = backUp(key, text);
    if (mayReplace) report(trouble);
    return null;
  }

  function read() {
    const text = readText(key);
    if (text === null) return null;
    try {
      const stored = JSON.parse(text);
      if (stored.version > version) return setAside(text, "newer");
      return (
        (stored.version === version ? parse(stored.data) : null) ?? setAside(text, "unreadable")
      );
    } catch {
      return setAside(text, "unreadable");
    }
  }

  return {
    read,
    write(data) {
      read();
      const text = JSON.stringify({ version, data });
      if (mayReplace) writeText(key, text);
      else hold(key, text);
    },
    watch(listener) {
      const changed = (event: StorageEvent) => event.key === key && listener();
      addEventListener("storage", changed);
      return () => removeEventListener("storage", changed);
    },
  };
}

/** Of all saves, also those that only this tab holds. */
export function savedNames(): string[] {
  const keys = new Set(Object.keys(kept.get().unsaved));
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is blocked.
  }
  return [...keys].filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

export const isUnsaved = (name: string) => PREFIX + name in kept.get().unsaved;

export function forget(name: string) {
  release(PREFIX + name);
  if (storedText(PREFIX + name) !== null) localStorage.removeItem(PREFIX + name);
}

export const isRecord = (data: unknown): data is Record<string, unknown> =>
  typeof data === "object" && data !== null && !Array.isArray(data);
