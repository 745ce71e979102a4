import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A crowd's rows change ten times a second: more than eyes can follow or a phone can draw. */
export const CROWD = 50;
const THROTTLE_MS = 700;

/** With more than `CROWD` players, `value` is updated only every `THROTTLE_MS`. */
export function useThrottled<T>(value: T, players: number) {
  const crowded = players > CROWD;
  const latest = useRef(value);
  latest.current = value;
  const [sample, setSample] = useState(value);
  useLayoutEffect(() => {
    if (!crowded) return;
    setSample(latest.current);
    const timer = setInterval(() => setSample(latest.current), THROTTLE_MS);
    return () => clearInterval(timer);
  }, [crowded]);
  return crowded ? sample : value;
}
