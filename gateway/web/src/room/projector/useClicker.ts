import { useLayoutEffect, useRef } from "preact/hooks";
import { topDialog } from "../../core/dialogs";

/** Presentation clickers send the page keys or the arrows. */
const STEPS: Record<string, 1 | -1> = {
  " ": 1,
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** Space presses a button that was reached with Tab, and not one that was last clicked. */
let tabbing = false;
addEventListener("pointerdown", () => {
  tabbing = false;
});
addEventListener("keydown", ({ key }) => {
  tabbing ||= key === "Tab";
});

/** Calls `step` with 1 for a key that means forward, and -1 for back. A held key counts once. */
export function useClicker(step: (by: 1 | -1) => void) {
  const latest = useRef(step);
  latest.current = step;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const by = STEPS[event.key];
      if (!by || topDialog() || event.altKey || event.ctrlKey || event.metaKey) return;
      const control = (event.target as Element).closest("a, button");
      if (event.key === " " && control) {
        if (tabbing) return;
        document.querySelector("main")?.focus({ preventScroll: true });
      }
      event.preventDefault();
      if (!event.repeat) latest.current(by);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
