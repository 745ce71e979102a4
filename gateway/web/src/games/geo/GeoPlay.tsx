import { useLayoutEffect, useRef } from "preact/hooks";
import { feedback } from "../../core/feedback";
import type { GeoTry } from "../../core/protocol/messages";
import { TRIES } from "../../core/protocol/rules";
import { announce } from "../../ui/notices";
import { Pending } from "../../ui/Pending";
import { scrollAboveKeyboard } from "../../ui/scrollAboveKeyboard";
import { boardOf } from "../board";
import type { BoardProps } from "../game";
import { Hint } from "../Hint";
import { ClueInWords } from "./ClueInWords";
import { ClueView } from "./ClueView";
import { GuessRows, tryInWords } from "./GuessRows";
import { PlaceInput } from "./PlaceInput";
import { usePlaces } from "./places";
import { geoText } from "./text";
import { useUnit } from "./units";

export function GeoPlay({ me, settings, justClosed, together, guess }: BoardProps) {
  const load = usePlaces();
  const unit = useUnit();
  // The server sends a clue and a hint only while the puzzle is open.
  const lastOpen = useRef(me);
  if (me.clue || me.shape) lastOpen.current = me;
  const { clue, shape, hint } = lastOpen.current;
  const places = load.value;
  const board = boardOf(me);
  const tries = board.tries as GeoTry[];

  const inputs = useRef<HTMLDivElement>(null);
  // The last puzzle's rows may have pushed the clock and the shape off the screen.
  useLayoutEffect(() => {
    if (!me.open) return;
    scrollTo(0, 0);
    const input = inputs.current?.querySelector("input");
    if (input === document.activeElement) scrollAboveKeyboard(input);
  }, [me.round, me.open]);

  async function onGuess(text: string) {
    const reply = await guess(me.round, text);
    if (places) announce(tryInWords(reply.try as GeoTry, places, unit));
    feedback("guess");
  }

  const solved = justClosed && me.history.at(-1)?.outcome === "solved";
  return (
    <>
      <Hint text={hint} />
      <div class={solved ? "geo-board solved" : "geo-board"}>
        <div aria-live={settings.clue === "outline" ? undefined : "polite"}>
          <ClueView clue={clue} shape={shape} />
        </div>
        <ClueInWords clue={me.clue} shape={me.shape} />
      </div>
      <div ref={inputs} class="geo-input">
        {!places && <Pending load={load}>{geoText().loadingPlaces}</Pending>}
        {/* It stays between shared rounds, so that a phone's keyboard stays up. */}
        {places && (me.open || together) && (
          <PlaceInput
            places={places}
            guessed={tries.map(({ place }) => place)}
            onGuess={onGuess}
            puzzle={me.open ? me.round : null}
          />
        )}
        {places && (
          <GuessRows key={board.round} tries={tries} places={places} slots={TRIES} follow />
        )}
      </div>
    </>
  );
}
