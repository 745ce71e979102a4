import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { settings } from "../core/settings";
import { coreText } from "../core/text";
import { Button } from "./Button";

interface Props {
  /** A box that scrolls. */
  box: RefObject<HTMLElement>;
  /** Selects the things in it that are counted. */
  items: string;
}

/** Says how much of a box is out of sight, and turns its pages. Draws nothing if all of it fits. */
export function MoreBelow({ box, items }: Props) {
  const t = coreText();
  const [below, setBelow] = useState<number>();
  useEffect(() => {
    const element = box.current as HTMLElement;
    function count() {
      const edge = element.getBoundingClientRect().bottom + 1;
      const all = [...element.querySelectorAll(items)];
      const first = all.findIndex((item) => item.getBoundingClientRect().bottom > edge);
      const slack = element.scrollHeight - element.clientHeight;
      // A row that sticks to the edge hides the one under it.
      const hidden = first < 0 ? Number(element.scrollTop < slack - 1) : all.length - first;
      setBelow(slack > 1 ? hidden : undefined);
    }
    const sizes = new ResizeObserver(count);
    for (const part of [element, ...element.children]) sizes.observe(part);
    element.addEventListener("scroll", count);
    return () => {
      sizes.disconnect();
      element.removeEventListener("scroll", count);
    };
  }, []);

  function turn() {
    const element = box.current as HTMLElement;
    // Less than a whole page, as a heading and the reader's own row may cover its edges.
    const top = below ? element.scrollTop + element.clientHeight * 0.6 : 0;
    element.scrollTo({ top, behavior: settings.get().reducedMotion ? "auto" : "smooth" });
  }

  if (below === undefined) return null;
  return (
    <Button kind="quiet" class={below ? "more" : "more back"} icon="chevron" onClick={turn}>
      {below ? t.moreBelow(below) : t.backToTop}
    </Button>
  );
}
