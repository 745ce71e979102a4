import { useRef, useState } from "preact/hooks";
import type { CommandBody } from "../core/connection/connection";
import { useRoom } from "./context";
import { useChange } from "./timing";

/** A server value that is shown as changed at once, until the server confirms or refuses. */
export function useOptimistic<T>(actual: T) {
  const { act } = useRoom();
  const [optimistic, setOptimistic] = useState<T>();
  const unanswered = useRef(0);
  const latest = useRef(actual);
  latest.current = actual;
  useChange(JSON.stringify(actual), () => unanswered.current || setOptimistic(undefined));

  async function ask(command: CommandBody, outcome: T) {
    setOptimistic(outcome);
    unanswered.current++;
    const taken = await act(command);
    // The reply can come before the push with the new value, or after it.
    const arrived = JSON.stringify(latest.current) === JSON.stringify(outcome);
    if (--unanswered.current === 0 && (arrived || !taken)) setOptimistic(undefined);
  }
  return [optimistic ?? actual, ask] as const;
}
