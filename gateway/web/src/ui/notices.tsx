import { topDialog } from "../core/dialogs";
import { splitAtNames } from "./Sentence";

const SPOKEN_MS = 8000;

/** The page has one, and so has each dialog, because a dialog hides and mutes what is under it. */
export function Notices() {
  return (
    <>
      <div class="toasts" aria-hidden="true" />
      <div class="announcer sr-only" aria-live="polite" />
      <div class="link-note" aria-live="polite" />
    </>
  );
}

/** Returns the function that takes the line away. */
function post(selector: string, text: string) {
  const line = document.createElement("p");
  for (const [at, part] of splitAtNames(text).entries()) {
    const name = { textContent: part, translate: false };
    line.append(at % 2 ? Object.assign(document.createElement("span"), name) : part);
  }
  (topDialog() ?? document.getElementById("app"))
    ?.querySelector(`:scope > ${selector}`)
    ?.append(line);
  return () => line.remove();
}

/** Says `text` once to screen readers. */
export const announce = (text: string) => void setTimeout(post(".announcer", text), SPOKEN_MS);

/** Shows and says the state of the connection, until the function that it returns is called. */
export const showConnectionNote = (text: string) => post(".link-note", text);

export function clearToast() {
  for (const old of document.querySelectorAll(".toasts p")) old.remove();
}

export function clearNotices() {
  for (const old of document.querySelectorAll(".toasts p, .announcer p")) old.remove();
}

/**
 * Shows `text` for long enough to read it, in place of the last toast, and announces it.
 * Returns the function that takes it away sooner.
 */
export function toast(text: string) {
  clearToast();
  const remove = post(".toasts", text);
  setTimeout(remove, 1500 + 50 * text.length);
  announce(text);
  return remove;
}
