import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Calls `measure` now, and after each change of the element's size. Returns what stops that. */
export function watchSize(element: Element, measure: () => void) {
  let frame = 0;
  // In the next frame: a change of size inside the observer's callback is reported as an error.
  const sizes = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(measure);
  });
  sizes.observe(element);
  measure();
  return () => {
    sizes.disconnect();
    cancelAnimationFrame(frame);
  };
}

/** The inner size of the box that is given `element` as its ref, or 0 until it is drawn. */
export function useSize() {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    return watchSize(box, () => {
      setWidth(box.clientWidth);
      setHeight(box.clientHeight);
    });
  }, []);
  return { element, width, height };
}
