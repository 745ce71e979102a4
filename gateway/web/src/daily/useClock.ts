import { useEffect, useState } from "preact/hooks";

/** What `read` makes of the time, checked every second and when a sleeping tab wakes. */
export function useClock(read: (now: Date) => string): string {
  const [, setLast] = useState("");
  useEffect(() => {
    const tick = () => setLast(read(new Date()));
    const timer = setInterval(tick, 1000);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  }, []);
  return read(new Date());
}
