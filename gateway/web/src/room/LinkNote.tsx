import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../core/connection/connection";
import { dialogs } from "../core/dialogs";
import { useStore } from "../core/store";
import { showLinkNote } from "../ui/notices";
import { roomText } from "./text";
import { useAfter } from "./timing";

/** A drop shorter than this is not worth a word. */
const QUIET_MS = 700;
/** Nor is a reply that comes sooner than this. */
const SLOW_MS = 1200;

function useSlow(connection: Connection) {
  const since = useStore(connection.waitingSince);
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const left = since === null ? SLOW_MS : since + SLOW_MS - Date.now();
    setSlow(left <= 0);
    if (since === null) return;
    const timer = setTimeout(() => setSlow(true), left);
    return () => clearTimeout(timer);
  }, [since]);
  return slow;
}

/** Says that the link is down, or that a command is taking long, above any open dialog. */
export function LinkNote({ connection }: { connection: Connection }) {
  const t = roomText();
  const status = useStore(connection.status);
  const away = useAfter(status !== "live", QUIET_MS);
  const slow = useSlow(connection);
  const trouble = status === "blocked" ? t.blocked : t.reconnecting;
  const text = away ? trouble : slow && t.slow;
  const top = useStore(dialogs).at(-1);
  useEffect(() => (text ? showLinkNote(text) : undefined), [text, top]);
  return null;
}
