// What a key of a real keyboard types.
import type { Lexicon } from "./lexicon";
import { BACKSPACE, ENTER } from "./typing";

/** A letter that no word has, on a key that bears no Latin one either. */
export const OTHER_LETTER = "Other";

/** What Greek and Hebrew layouts have on Q and W. */
const PUNCTUATION: Record<string, string> = { KeyQ: ";:/", KeyW: "'׳" };

type KeyEvent = Pick<
  KeyboardEvent,
  "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "isComposing"
>;

/** The lexicon's letter for a key, Enter or Backspace. Null for chords and other keys. */
export function keyOf(event: KeyEvent, lexicon: Lexicon): string | null {
  const { key, code } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return null;
  if (key === ENTER || key === BACKSPACE) return key;
  const plain = lexicon.foldKey(key);
  if (plain) return plain;
  // A longer one is a key's name, such as Shift.
  if (/\p{sc=Latin}/u.test(key)) return key.length === 1 ? OTHER_LETTER : null;
  if (!/^[\p{L}\p{M}]+$/u.test(key) && !PUNCTUATION[code]?.includes(key)) return null;
  // Keyboards for other scripts bear the Latin letters too, where QWERTY has them.
  return /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase() ?? OTHER_LETTER;
}
