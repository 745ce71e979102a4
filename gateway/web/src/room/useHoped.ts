import { useRef, useState } from "preact/hooks";
import type { Order } from "../core/connection/connection";
import { useRoom } from "./context";
import { useChange } from "./timing";

/** A value of the server's that a control shows as changed at once, until the server has spoken. */
export function useHoped<T>(actual: T) {
  const { act } = useRoom();
  const [hoped, setHoped] = useState<T>();
  const unanswered = useRef(0);
  const latest = useRef(actual);
  latest.current = actual;
  useChange(JSON.stringify(actual), () => unanswered.current || setHoped(undefined));

  async function ask(order: Order, outcome: T) {
    setHoped(outcome);
    unanswered.current++;
    const taken = await act(order);
    // The reply can come before the push with the new value, or after it.
    const arrived = JSON.stringify(latest.current) === JSON.stringify(outcome);
    if (--unanswered.current === 0 && (arrived || !taken)) setHoped(undefined);
  }
  return [hoped ?? actual, ask] as const;
}
