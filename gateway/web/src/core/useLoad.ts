import { useLayoutEffect, useState } from "preact/hooks";
import { withRetries } from "./api";

export interface Load<T> {
  /** The last value stays while a newer one is on its way. */
  value?: T;
  error?: unknown;
  retry(): void;
}

/** Loads again when `inputs` change, on `retry`, and when the network comes back after a failure. */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[]): Load<T> {
  const [outcome, setOutcome] = useState<Omit<Load<T>, "retry">>({});
  const [attempt, setAttempt] = useState(0);
  function retry() {
    setOutcome(({ value }) => ({ value }));
    setAttempt((count) => count + 1);
  }
  useLayoutEffect(() => {
    let wanted = true;
    withRetries(load).then(
      (value) => wanted && setOutcome({ value }),
      (error) => {
        if (!wanted) return;
        setOutcome(({ value }) => ({ value, error }));
        addEventListener("online", retry, { once: true });
      },
    );
    return () => {
      wanted = false;
      removeEventListener("online", retry);
    };
  }, [...inputs, attempt]);
  return { ...outcome, retry };
}
