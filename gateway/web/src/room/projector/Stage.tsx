import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** One screen of the projector. It takes the focus if nothing has it. */
export function Stage({ class: name, children }: { class: string; children: ComponentChildren }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  }, []);
  return (
    <main ref={element} class={`show ${name}`} tabIndex={-1}>
      {children}
    </main>
  );
}
