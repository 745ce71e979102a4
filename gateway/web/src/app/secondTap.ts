// A control that appears or slides under a finger takes no tap for a moment, so the second half of
// a double tap cannot press it. Controls that were there already are never held up.

/** The longest gap in a double tap. */
export const DOUBLE_MS = 500;
/** How long after a tap the finger is taken to be still there. */
const WATCH_MS = 2000;
/** How far a second tap strays from the first. */
const REACH_PX = 20;
const MARK = "data-just-arrived";
const CONTROLS = "a[href], button, input, select, textarea, summary, [role=option]";
/** Their buttons are tapped in quick succession, even while the page shifts a little. */
const KEYPADS = ".keyboard, .stepper";

interface Finger {
  x: number;
  y: number;
  /** The controls that have been within its reach. */
  known: Set<Element>;
  tapped?: Element | null;
  /** The tap before this one was on a control. */
  afterControl: boolean;
}

let finger: Finger | undefined;
let watchTimer: number | undefined;
/** Each control that has come under the finger, and until when it takes no tap. */
const arrivals = new Map<Element, { until: number; timer: number }>();
/** Whether the tap now in progress is being ignored. */
let ignoring = false;

function controlAt(x: number, y: number) {
  const hit = document.elementFromPoint(x, y);
  // A tap that hits a dialog itself is on its backdrop, and closes it.
  return hit?.matches("dialog") ? hit : (hit?.closest("label") ?? hit?.closest(CONTROLS));
}

function controlsNear(x: number, y: number) {
  const steps = [-REACH_PX, 0, REACH_PX];
  return steps.flatMap((across) => steps.flatMap((down) => controlAt(x + across, y + down) ?? []));
}

function holdUp(control: Element) {
  clearTimeout(arrivals.get(control)?.timer);
  control.setAttribute(MARK, "");
  const timer = window.setTimeout(() => control.removeAttribute(MARK), DOUBLE_MS);
  arrivals.set(control, { until: performance.now() + DOUBLE_MS, timer });
}

const changes = new MutationObserver(() => {
  if (!finger) return;
  const keypad = finger.tapped?.closest(KEYPADS);
  for (const control of controlsNear(finger.x, finger.y)) {
    if (!finger.known.has(control) && !keypad?.contains(control)) holdUp(control);
    finger.known.add(control);
  }
});

function stopWatching() {
  changes.disconnect();
  finger = undefined;
}

function fingerLeft() {
  stopWatching();
  for (const control of arrivals.keys()) control.removeAttribute(MARK);
  arrivals.clear();
  ignoring = false;
}

function watchOn() {
  clearTimeout(watchTimer);
  watchTimer = window.setTimeout(() => {
    // On a slow link the finger waits over its button, ready to try again.
    const waiting = finger?.tapped?.isConnected && finger.tapped.matches("[aria-busy=true]");
    if (waiting) watchOn();
    else stopWatching();
  }, WATCH_MS);
}

function watch({ clientX: x, clientY: y }: MouseEvent) {
  const afterControl = !!finger?.tapped;
  fingerLeft();
  finger = { x, y, known: new Set(controlsNear(x, y)), tapped: controlAt(x, y), afterControl };
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "hidden", "open"],
  });
  watchOn();
}

/** The control that this tap is on, if that has only just arrived. */
function arrivalUnder({ clientX, clientY, timeStamp }: MouseEvent) {
  // A marked control lets the pointer through to whatever is below it.
  const marked = [...arrivals.keys()].filter((control) => control.hasAttribute(MARK));
  for (const control of marked) control.removeAttribute(MARK);
  const control = controlAt(clientX, clientY);
  for (const each of marked) each.setAttribute(MARK, "");
  // Uses the event's timestamp, as a busy page handles the event late.
  return control && timeStamp < (arrivals.get(control)?.until ?? 0) ? control : undefined;
}

function onPointerDown(event: PointerEvent) {
  const arrival = arrivalUnder(event);
  if (!arrival) return watch(event);
  ignoring = true;
  // This extends the guard to a third tap, but only until `WATCH_MS` has passed.
  if (finger) holdUp(arrival);
}

function onPress(event: MouseEvent) {
  // The clicks of keyboards and screen readers count no presses.
  if (!event.detail) return;
  if (ignoring || (arrivals.size && arrivalUnder(event))) {
    event.preventDefault();
    event.stopPropagation();
  } else watchOn();
  if (event.type === "click") ignoring = false;
  // Or a double click on a link would select the text of the page that it opens.
  else if (event.detail > 1 && finger?.afterControl && !finger.tapped) event.preventDefault();
}

function onPointerMove({ pointerType, clientX, clientY }: PointerEvent) {
  if (!finger || pointerType !== "mouse") return;
  if (Math.hypot(clientX - finger.x, clientY - finger.y) > 2 * REACH_PX) fingerLeft();
}

export function guardTaps() {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", onPress, true);
  addEventListener("click", onPress, true);
  addEventListener("pointermove", onPointerMove, true);
  // Scrolling or typing ends the guard.
  for (const type of ["pointercancel", "wheel", "keydown"]) {
    addEventListener(type, fingerLeft, { capture: true, passive: true });
  }
}
