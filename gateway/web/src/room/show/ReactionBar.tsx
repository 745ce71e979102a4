import { useEffect, useState } from "preact/hooks";
import { useRoom } from "../context";
import { EMOJI } from "./emoji";
import { showText } from "./text";

/** A little more than the second within which the server drops a reaction. */
const REST_MS = 1100;

export function ReactionBar() {
  const t = showText();
  const { room, connection } = useRoom();
  const [sent, setSent] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setSent(undefined), REST_MS);
    return () => clearTimeout(timer);
  }, [sent]);
  if (!room.settings.reactions) return null;

  function react(emoji: number) {
    // Without a connection it would wait in the outbox, and arrive when its moment has passed.
    if (sent !== undefined || connection.status.get() !== "live") return;
    setSent(emoji);
    connection.send({ type: "react", emoji }).catch(() => {});
  }
  return (
    <fieldset class="reaction-bar" aria-label={t.reactions}>
      {EMOJI.map((sign, at) => (
        <button
          type="button"
          class={at === sent ? "button sent" : "button"}
          aria-label={t.emoji[at]}
          aria-disabled={sent !== undefined}
          onClick={() => react(at)}
        >
          {sign}
        </button>
      ))}
    </fieldset>
  );
}
