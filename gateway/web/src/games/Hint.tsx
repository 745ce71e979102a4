import { coreText } from "../core/text";

const LONG_HINT = 40;

/** What the host wrote about a puzzle of their own list, after the answer's `length` in words. */
export function Hint({ text, length }: { text?: string | null; length?: string }) {
  if (!text && !length) return null;
  return (
    <p class={text && text.length > LONG_HINT ? "puzzle-hint long" : "puzzle-hint"}>
      {length && <b>{text ? `${length} · ` : length}</b>}
      {text && (
        <>
          <b>{coreText().hint}</b> <bdi>{text}</bdi>
        </>
      )}
    </p>
  );
}
