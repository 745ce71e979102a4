const SPOKEN_MS = 8000;

/** The page has one, and so has each dialog, because a dialog hides and mutes what is under it. */
export function Notices() {
  return (
    <>
      <div class="toasts" aria-hidden="true" />
      <div class="announcer sr-only" aria-live="polite" />
    </>
  );
}

function post(selector: string, text: string, milliseconds: number) {
  const top = [...document.querySelectorAll(`dialog[open] > ${selector}`)].pop();
  const line = document.createElement("p");
  line.textContent = text;
  (top ?? document.querySelector(`#app > ${selector}`))?.append(line);
  setTimeout(() => line.remove(), milliseconds);
}

/** Says `text` once to screen readers. */
export const announce = (text: string) => post(".announcer", text, SPOKEN_MS);

export function clearToast() {
  for (const old of document.querySelectorAll(".toasts p")) old.remove();
}

/** Shows `text` for long enough to read it, in place of the last toast, and announces it. */
export function toast(text: string) {
  clearToast();
  post(".toasts", text, 1500 + 50 * text.length);
  announce(text);
}
