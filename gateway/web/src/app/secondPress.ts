// Enter or Space, held or pressed twice, does not press the control that the first press gave the
// focus to. Any other key in between shows that the second is meant.
import { topDialog } from "../core/dialogs";
import { DOUBLE_MS } from "./secondTap";

const PRESSABLE: Record<string, string> = {
  Enter: "a[href], button, input, summary",
  " ": "button, summary, [type=checkbox], [type=radio]",
};

let last: { key: string; target: Element; at: number } | undefined;
let ignoring = false;

const outOfReach = (element: Element) =>
  !element.isConnected || topDialog()?.contains(element) === false;

function onKeyDown(event: KeyboardEvent) {
  const { key, repeat, timeStamp: at } = event;
  const target = event.target as Element;
  const pressable = PRESSABLE[key];
  if (last?.key !== key) last = undefined;
  const again = last && (repeat || (at - last.at < DOUBLE_MS && outOfReach(last.target)));
  ignoring = !!again && target !== last?.target && !!pressable && target.matches(pressable);
  if (ignoring) {
    event.preventDefault();
    event.stopPropagation();
  } else if (pressable && !repeat) last = { key, target, at };
}

export function guardPresses() {
  addEventListener("keydown", onKeyDown, true);
  // Space presses a button as it comes up.
  addEventListener("keyup", (event) => ignoring && event.preventDefault(), true);
  for (const type of ["pointerdown", "input"]) {
    addEventListener(
      type,
      () => {
        last = undefined;
      },
      true,
    );
  }
}
