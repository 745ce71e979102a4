import { coreText } from "../core/text";

/** What the host wrote about a puzzle of their own list. */
export function Hint({ text }: { text?: string | null }) {
  if (!text) return null;
  return (
    <p class="puzzle-hint">
      <b>{coreText().hint}</b> <bdi>{text}</bdi>
    </p>
  );
}
