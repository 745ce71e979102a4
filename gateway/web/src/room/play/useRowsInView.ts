import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Rows are drawn in blocks, one beyond each edge, so that most scrolling draws nothing. */
const BLOCK = 8;

/** Which of a scrolling list's equally high rows are worth drawing: `from` up to before `to`. */
export function useRowsInView(rows: number) {
  const list = useRef<HTMLOListElement>(null);
  const [from, setFrom] = useState(0);
  const [to, setTo] = useState(3 * BLOCK);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    const measure = () => {
      if (!element.scrollHeight) return;
      const blockHeight = (element.scrollHeight / rows) * BLOCK;
      setFrom((Math.floor(element.scrollTop / blockHeight) - 1) * BLOCK);
      setTo((Math.ceil((element.scrollTop + element.clientHeight) / blockHeight) + 1) * BLOCK);
    };
    const sizes = new ResizeObserver(measure);
    sizes.observe(element);
    element.addEventListener("scroll", measure);
    return () => {
      sizes.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [rows]);
  return { list, from, to };
}
