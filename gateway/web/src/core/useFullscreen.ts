import { useEffect, useState } from "preact/hooks";

/** Where the browser has no full screen, as on an iPhone, it still turns on, for the page to follow. */
export function useFullscreen() {
  const [on, setOn] = useState(!!document.fullscreenElement);
  useEffect(() => {
    const follow = () => setOn(!!document.fullscreenElement);
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  function toggle() {
    setOn(!on);
    if (!on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
  }
  return [on, toggle] as const;
}
