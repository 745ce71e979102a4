import { useLayoutEffect, useRef } from "preact/hooks";
import { percent } from "../../core/i18n/format";
import type { GeoTry } from "../../core/protocol/messages";
import { Icon } from "../../ui/Icon";
import { scrollAboveKeyboard } from "../../ui/scrollAboveKeyboard";
import type { Places } from "./places";
import type { Unit } from "./region";
import { squares } from "./squares";
import { geoText } from "./text";
import { distance, useUnit } from "./units";

/** `text` stands in for the name of a place that we do not know. */
export type ShownTry = GeoTry & { text?: string };

const LONG_NAME = 13;
const COMPASS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/** A row as a sentence. Pass it to `announce` when the guess has been judged. */
export function tryInWords(attempt: ShownTry, places: Places, unit: Unit): string {
  const t = geoText();
  const name = attempt.text ?? places.name(attempt.place);
  if (attempt.proximity === 100) return t.rightTry(name);
  const direction = attempt.direction ? t.directions[attempt.direction] : "";
  return t.wrongTry(name, distance(attempt, unit, true), direction, percent(attempt.proximity));
}

function Row({ attempt, places, fresh }: { attempt: ShownTry; places: Places; fresh: boolean }) {
  const unit = useUnit();
  const { direction, proximity } = attempt;
  const right = proximity === 100;
  const name = attempt.text ?? places.name(attempt.place);
  return (
    <li class={`guess${right ? " right" : ""}${fresh ? " fresh" : ""}`}>
      <span class="sr-only">{tryInWords(attempt, places, unit)}</span>
      <div aria-hidden="true" translate={false}>
        <bdi class={name.length > LONG_NAME ? "guess-name long" : "guess-name"}>{name}</bdi>
        <span class="guess-figures">
          <span class="guess-distance">{distance(attempt, unit)}</span>
          <span
            class="guess-arrow"
            style={direction ? { rotate: `${COMPASS.indexOf(direction) * 45}deg` } : undefined}
            title={direction ? geoText().directions[direction] : undefined}
          >
            {(right || direction) && <Icon name={right ? "check" : "arrow"} />}
          </span>
          <span class="guess-proximity">
            {percent(proximity)}
            <span class="squares">
              {[...squares(proximity)].map((colour) => (
                <i data-colour={colour} />
              ))}
            </span>
          </span>
        </span>
      </div>
    </li>
  );
}

interface Props {
  tries: ShownTry[];
  places: Places;
  /** Empty rows are drawn up to this many. */
  slots?: number;
  /** Whether to scroll to each row that arrives. */
  follow?: boolean;
}

export function GuessRows({ tries, places, slots = 0, follow }: Props) {
  // Only rows that arrive while the list is on screen are animated.
  const settled = useRef(tries.length);
  settled.current = Math.min(settled.current, tries.length);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (follow && tries.length > settled.current) {
      scrollAboveKeyboard(list.current?.children[tries.length - 1]);
    }
  }, [tries.length]);
  return (
    <ol ref={list} class="guesses" aria-label={geoText().guesses(tries.length)}>
      {tries.map((attempt, at) => (
        <Row key={at} attempt={attempt} places={places} fresh={at >= settled.current} />
      ))}
      {Array.from({ length: slots - tries.length }, (_, at) => (
        <li class="guess-slot" aria-hidden="true" data-number={tries.length + at + 1} />
      ))}
    </ol>
  );
}
