// What a real keyboard types: letters as the lexicon folds them, even those that it lacks.
import type { Lexicon } from "./lexicon";
import { BACKSPACE, ENTER } from "./typing";

/** What Greek and Hebrew layouts have on Q and W. */
const PUNCTUATION: Record<string, string> = { KeyQ: ";:/", KeyW: "'׳" };
/** The `keyCode` of a key that went to an input method. Safari has no other sign of the last one. */
const COMPOSING = 229;

type KeyEvent = Pick<
  KeyboardEvent,
  "key" | "code" | "keyCode" | "ctrlKey" | "metaKey" | "altKey" | "isComposing"
>;

/** A letter for each tile. An accent on its own, such as ˆ, is none. */
export const lettersOf = (text: string, lexicon: Lexicon): string[] =>
  lexicon
    .tilesOf(text)
    .split("")
    .filter((letter) => /[\p{Ll}\p{Lo}]/u.test(letter));

/** A key's letters, or Enter or Backspace. Empty for chords, dead keys and the rest. */
export function keysOf(event: KeyEvent, lexicon: Lexicon): string[] {
  const { key, code, altKey } = event;
  if (event.isComposing || event.keyCode === COMPOSING) return [];
  // Option is Alt, and AltGr can be Ctrl and Alt. With them, only a letter beyond a to z is typed.
  if (event.metaKey || (event.ctrlKey && !altKey)) return [];
  // Such as Shift or Dead.
  if (/^[A-Z]\w/.test(key)) return !altKey && [ENTER, BACKSPACE].includes(key) ? [key] : [];
  if (/\p{sc=Latin}/u.test(key)) return altKey && /^\w$/.test(key) ? [] : lettersOf(key, lexicon);
  const otherScript = /^[\p{Lu}\p{Ll}\p{Lo}\p{M}]+$/u.test(key) || PUNCTUATION[code]?.includes(key);
  if (altKey || !otherScript) return [];
  // Keyboards for other scripts bear the Latin letters too, where QWERTY has them.
  return lettersOf(/^Key([A-Z])$/.exec(code)?.[1] ?? key, lexicon);
}
