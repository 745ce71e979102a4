import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useRoom } from "./context";

/** True once `condition` has held for that long. */
export function useAfter(condition: boolean, milliseconds: number) {
  const [passed, setPassed] = useState(false);
  useEffect(() => {
    setPassed(false);
    if (!condition) return;
    const timer = setTimeout(() => setPassed(true), milliseconds);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && passed;
}

/** Runs `effect` whenever `value` changes, but not for its first value. */
export function useChange<T>(value: T, effect: (before: T) => unknown) {
  const last = useRef(value);
  useLayoutEffect(() => {
    if (last.current !== value) effect(last.current);
    last.current = value;
  }, [value]);
}

const TICK_MS = 100;

/** Whole seconds until that time on the clock `now`. The caller is drawn again as they change. */
export function useSecondsUntil(until: number, now: () => number) {
  const left = () => Math.max(0, Math.ceil((until - now()) / 1000));
  const [, redrawFor] = useState(left);
  useEffect(() => {
    const timer = setInterval(() => redrawFor(left()), TICK_MS);
    return () => clearInterval(timer);
  }, [until]);
  return left();
}

/** Until this phase ends on the server's clock. */
export function useSecondsLeft() {
  const { connection, room } = useRoom();
  return useSecondsUntil(room.ends_at ?? 0, connection.now);
}
