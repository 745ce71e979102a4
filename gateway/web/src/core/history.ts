// Keeps the browser's history in step with the page: an entry for the page, and one above it for
// each open dialog, so that Back closes the top one.
import { closeDialogsAbove, dialogs } from "./dialogs";
import { ENTRY_VERSION, type Entry, keep, kept, readEntry } from "./kept";
import { rootPath } from "./site";
import { createStore } from "./store";

/** How long a step back may take. It never ends if the browser has dropped the entry below. */
const STEP_MS = 3000;
const RETRY_MS = 1000;

const pathOf = ({ pathname }: URL | Location) =>
  pathname.slice(rootPath.length).replace(/\/$/, "") || "/";

/** The path without the site's sub-path. */
export const route = createStore(pathOf(location));

const current = () => readEntry(history.state);
const stateWith = (open: number) => ({ version: ENTRY_VERSION, dialogs: open, ...kept.get() });

/** The entry that the page last knew itself to be on. */
let last = { address: location.href, dialogs: current().dialogs };
/** The timer of a step back of our own. History must not be written until that has ended. */
let stepping: number | undefined;
/** A page that is shown already, and gets its entry once those of the dialogs are gone. */
let destination: { url: URL; replace: boolean } | undefined;

function write(how: "pushState" | "replaceState", open: number, url?: URL) {
  history[how](stateWith(open), "", url);
  last = { address: location.href, dialogs: open };
}

function stepBack(entries: number) {
  stepping = window.setTimeout(() => {
    stepping = undefined;
    write("replaceState", 0);
    settle();
  }, STEP_MS);
  history.go(-entries);
}

function catchUp() {
  const wanted = destination ? 0 : dialogs.get().length;
  if (current().dialogs > wanted) return stepBack(current().dialogs - wanted);
  if (destination) {
    history.scrollRestoration = "auto";
    write(destination.replace ? "replaceState" : "pushState", 0, destination.url);
    destination = undefined;
    // Pages read their query from the address, which is right only now.
    route.set(pathOf(location));
  }
  const entry: Entry = { dialogs: current().dialogs, ...kept.get() };
  if (JSON.stringify(entry) !== JSON.stringify(current())) write("replaceState", entry.dialogs);
  // The screen under a dialog may change, so closing it must not bring back an old scroll position.
  history.scrollRestoration = dialogs.get().length ? "manual" : "auto";
  while (current().dialogs < dialogs.get().length) write("pushState", current().dialogs + 1);
}

function settle() {
  if (stepping !== undefined) return;
  try {
    catchUp();
  } catch (error) {
    // Safari allows only so many writes in a short time.
    if ((error as Error).name !== "SecurityError") throw error;
    setTimeout(settle, RETRY_MS);
  }
}

export function navigate(path: string, { replace = false } = {}) {
  destination = { url: new URL(rootPath + path, location.href), replace };
  closeDialogsAbove(0);
  keep({ flags: [] });
  route.set(pathOf(destination.url));
  settle();
  scrollTo(0, 0);
}

addEventListener("popstate", () => {
  const entry = current();
  const samePage = location.href === last.address && entry.dialogs + last.dialogs > 0;
  const ours = stepping !== undefined;
  clearTimeout(stepping);
  stepping = undefined;
  last = { address: location.href, dialogs: entry.dialogs };
  if (!samePage) {
    destination = undefined;
    closeDialogsAbove(0);
    keep({ flags: entry.flags });
    route.set(pathOf(location));
  } else if (!ours) closeDialogsAbove(entry.dialogs);
  // Not before the browser has decided whether to restore the scroll position.
  setTimeout(settle);
});

// After the drawing, so that a dialog that gives way to another hands its entry on.
dialogs.subscribe(() => queueMicrotask(settle));
kept.subscribe(() => queueMicrotask(settle));
// A reload closes the dialogs, and leaves their entries.
settle();
