import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { watchSize } from "./size";

const HALVINGS = 6;

interface Props {
  class?: string;
  /** The range of the text's size, in rem. */
  least: number;
  most: number;
  /** The size is worked out again when this changes, or the box does. */
  watch: unknown;
  children: ComponentChildren;
}

function fit(box: HTMLElement, least: number, most: number) {
  function fitsAt(size: number) {
    box.style.setProperty("--fit", `${size}rem`);
    return box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1;
  }
  if (fitsAt(most)) return;
  let [small, large] = [least, most];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (small + large) / 2;
    if (fitsAt(middle)) small = middle;
    else large = middle;
  }
  fitsAt(small);
}

/** A box, sized by its parent, that sets `--fit` to the largest size of text that it holds. */
export function Fit({ class: more = "", least, most, watch, children }: Props) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    const refit = () => fit(box, least, most);
    const stop = watchSize(box, refit);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      stop();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [watch, least, most]);
  return (
    <div ref={element} class={`fit ${more}`}>
      {children}
    </div>
  );
}
