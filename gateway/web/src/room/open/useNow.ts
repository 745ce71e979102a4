import { useEffect, useState } from "preact/hooks";
import { useRoom } from "../context";

const REDRAW_MS = 15_000;

/** The server's time, for what is shown to the minute. */
export function useNow() {
  const { connection } = useRoom();
  const [, redrawFor] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redrawFor(connection.now()), REDRAW_MS);
    return () => clearInterval(timer);
  }, []);
  return connection.now();
}
