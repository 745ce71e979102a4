import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../core/connection/connection";
import { dialogs } from "../core/dialogs";
import { useStore } from "../core/store";
import { showConnectionNote } from "../ui/notices";
import { roomText } from "./text";
import { useAfter } from "./timing";

/** A disconnection shorter than this is not shown. */
const QUIET_MS = 700;
/** A command is shown as slow once it has waited this long. */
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

/** Says that the connection is down, or that a command is taking long, above any open dialog. */
export function ConnectionNote({ connection }: { connection: Connection }) {
  const t = roomText();
  const status = useStore(connection.status);
  const away = useAfter(status !== "live", QUIET_MS);
  const slow = useSlow(connection);
  const trouble = status === "blocked" ? t.blocked : t.reconnecting;
  const text = away ? trouble : slow && t.slow;
  const top = useStore(dialogs).at(-1);
  useEffect(() => (text ? showConnectionNote(text) : undefined), [text, top]);
  return null;
}
