import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A crowd's rows change ten times a second: more than eyes can follow or a phone can draw. */
export const CROWD = 50;
const BEAT_MS = 700;

/** In a crowd, `value` as it stood at the last beat. Otherwise, as it is now. */
export function useCalmed<T>(value: T, players: number) {
  const crowded = players > CROWD;
  const latest = useRef(value);
  latest.current = value;
  const [sample, setSample] = useState(value);
  useLayoutEffect(() => {
    if (!crowded) return;
    setSample(latest.current);
    const timer = setInterval(() => setSample(latest.current), BEAT_MS);
    return () => clearInterval(timer);
  }, [crowded]);
  return crowded ? sample : value;
}
