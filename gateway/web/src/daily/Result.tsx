import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { settings } from "../core/settings";
import type { Round } from "./round";
import { dailyText } from "./text";

interface Props {
  round: Round;
  answer: ComponentChildren;
  /** The round has just been finished on this page. */
  fresh: boolean;
  /** What the card loads has come or failed, so its height is known. */
  arrived: boolean;
  children: ComponentChildren;
}

/** Time for the last row to play out before the page moves on to the card. */
const LAST_ROW_MS = 800;

/** The card of a finished round. */
export function Result({ round, answer, fresh, arrived, children }: Props) {
  const t = dailyText();
  const card = useRef<HTMLElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const toShow = useRef(fresh);

  useEffect(() => {
    if (!toShow.current || !arrived) return;
    toShow.current = false;
    heading.current?.focus({ preventScroll: true });
    const { reducedMotion } = settings.get();
    const behavior = reducedMotion ? "auto" : "smooth";
    const scroll = () => card.current?.scrollIntoView({ behavior, block: "nearest" });
    const timer = setTimeout(scroll, reducedMotion ? 0 : LAST_ROW_MS);
    return () => clearTimeout(timer);
  }, [arrived]);

  return (
    <section ref={card} class={`card worldle-result ${round.status}`} aria-label={t.result}>
      <h2 ref={heading} tabIndex={-1}>
        <small>{round.status === "won" ? t.won(round.guesses.length) : t.lost}</small>{" "}
        <span translate={false}>{answer}</span>
      </h2>
      {children}
    </section>
  );
}
