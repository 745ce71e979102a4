import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Refused } from "../../core/api";
import type { Suggestion } from "./match";

export interface Failure {
  place: Suggestion;
  error: unknown;
}

/** How a guess ended. `late`: its puzzle had closed, so it cost nothing. */
export type Sent = "taken" | "late" | Failure;

const LATE_CODES = ["stale_round", "wrong_phase"];

/** The guesses at one puzzle that are on their way, and those that failed. */
export function useSending(
  puzzle: unknown,
  onGuess: (code: string) => Promise<unknown> | undefined,
) {
  const [pending, setPending] = useState<Suggestion[]>([]);
  const [failures, setFailures] = useState<Failure[]>([]);
  const current = useRef(puzzle);
  useLayoutEffect(() => {
    if (current.current === puzzle) return;
    current.current = puzzle;
    setPending([]);
    setFailures([]);
  }, [puzzle]);

  const forget = (code: string) =>
    setFailures((all) => all.filter(({ place }) => place.code !== code));

  async function send(place: Suggestion): Promise<Sent> {
    // A copy, so that an earlier puzzle's reply cannot end the wait for the same place at this one.
    const entry = { ...place };
    forget(place.code);
    setPending((all) => [...all, entry]);
    try {
      await onGuess(place.code);
      return "taken";
    } catch (error) {
      if (current.current !== puzzle || LATE_CODES.includes((error as Refused).code)) return "late";
      setFailures((all) => [...all, { place, error }]);
      return { place, error };
    } finally {
      setPending((all) => all.filter((each) => each !== entry));
    }
  }

  return { pending, failures, send, forget };
}
