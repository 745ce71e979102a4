import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { topDialog } from "../../core/dialogs";
import { keysOf, lettersOf } from "./keys";
import type { Lexicon } from "./lexicon";
import { ENTER } from "./typing";

/**
 * Passes on what a real keyboard types anywhere on the page. macOS and Linux join a dead key to its
 * letter only in a text field, so the board's unseen one, if it has one, is given the focus.
 */
export function useRealKeys(
  board: RefObject<HTMLElement>,
  lexicon: Lexicon,
  onKey: (key: string) => void,
) {
  useLayoutEffect(() => {
    const field = board.current?.querySelector("input");
    // Then Enter guesses, and does not press the last button again.
    const takeFocus = () => (field ?? board.current)?.focus({ preventScroll: true });
    let composing = false;

    function onKeyDown(event: KeyboardEvent) {
      if (topDialog()) return;
      const target = event.target as Element;
      if (event.key === "Dead" && field) takeFocus();
      const keys = keysOf(event, lexicon);
      if (!keys.length || (keys[0] === ENTER && target.closest("a, button, summary"))) return;
      if (target !== field && target.matches("input, select, textarea")) return;
      event.preventDefault();
      takeFocus();
      for (const key of keys) onKey(key);
    }

    // Browsers differ on whether `input` or `compositionend` comes last.
    function onText({ type }: Event) {
      if (type !== "input") composing = type === "compositionstart";
      if (!field || composing) return;
      const letters = lettersOf(field.value, lexicon);
      field.value = "";
      for (const letter of letters) onKey(letter);
    }

    // A word can begin with a dead key. On a touch screen a focused field would bring up a toolbar.
    function takeSpareFocus() {
      const spare = field && document.activeElement?.contains(field) && !topDialog();
      if (spare && matchMedia("(pointer: coarse)").matches === false) {
        if (getSelection()?.type !== "Range") takeFocus();
      }
    }

    takeSpareFocus();
    const listening = new AbortController();
    addEventListener("keydown", onKeyDown, listening);
    addEventListener("click", takeSpareFocus, listening);
    for (const type of ["compositionstart", "compositionend", "input"]) {
      field?.addEventListener(type, onText, listening);
    }
    return () => listening.abort();
  }, []);
}
