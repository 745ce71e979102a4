import { useLayoutEffect, useRef } from "preact/hooks";
import type { Suggestion } from "./match";
import { geoText } from "./text";

interface Props {
  id: string;
  suggestions: Suggestion[];
  active: number;
  guessed: string[];
  onPick(suggestion: Suggestion): void;
}

const ENOUGH_ROOM_PX = 130;

/** Opens upwards where a phone's keyboard would cover it. */
function fitOnScreen(list: HTMLElement) {
  const { top, bottom } = (list.parentElement as HTMLElement).getBoundingClientRect();
  const above = top - (visualViewport?.offsetTop ?? 0);
  const below = (visualViewport?.height ?? innerHeight) - above - (bottom - top);
  const upwards = below < ENOUGH_ROOM_PX && above > below;
  list.classList.toggle("upwards", upwards);
  list.style.maxHeight = `${Math.max(ENOUGH_ROOM_PX / 2, (upwards ? above : below) - 12)}px`;
}

function Remark({ suggestion, tried }: { suggestion: Suggestion; tried: boolean }) {
  const t = geoText();
  const remark = tried ? t.tried : suggestion.near && t.didYouMean;
  return <small key={remark}>{remark || <bdi translate={false}>{suggestion.alias}</bdi>}</small>;
}

export function Suggestions({ id, suggestions, active, guessed, onPick }: Props) {
  const t = geoText();
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element || !suggestions.length) return;
    const fit = () => fitOnScreen(element);
    fit();
    element.children[active]?.scrollIntoView({ block: "nearest" });
    visualViewport?.addEventListener("resize", fit);
    return () => visualViewport?.removeEventListener("resize", fit);
  });
  return (
    <div
      ref={list}
      id={id}
      class="suggestions"
      role="listbox"
      aria-label={t.suggestions}
      tabIndex={-1}
      hidden={!suggestions.length}
      onMouseDown={(event) => event.preventDefault()}
    >
      {suggestions.map((suggestion, at) => (
        // biome-ignore lint/a11y: the focus stays in the input, which has the keys
        <div
          key={suggestion.code}
          id={`${id}-${at}`}
          role="option"
          aria-selected={at === active}
          onClick={() => onPick(suggestion)}
        >
          <span translate={false}>{suggestion.name}</span>{" "}
          <Remark suggestion={suggestion} tried={guessed.includes(suggestion.code)} />
        </div>
      ))}
    </div>
  );
}
