import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { feedback } from "../../core/feedback";
import type { DailyPuzzle, PracticePuzzle } from "../../core/protocol/messages";
import { TRIES } from "../../core/protocol/rules";
import { useStore } from "../../core/store";
import { useWakeLock } from "../../core/useWakeLock";
import { ClueInWords } from "../../games/geo/ClueInWords";
import { ClueView } from "../../games/geo/ClueView";
import { GuessRows, tryInWords } from "../../games/geo/GuessRows";
import { PlaceInput } from "../../games/geo/PlaceInput";
import type { Places } from "../../games/geo/places";
import { useUnit } from "../../games/geo/units";
import { Button } from "../../ui/Button";
import { announce } from "../../ui/notices";
import { Problem, useSubmit } from "../../ui/useSubmit";
import { isBegun, isFinished } from "../round";
import { askToKeepSave } from "../saveStore";
import { dailyText } from "../text";
import { ResultCard } from "./ResultCard";
import { type GeoRound, guessedCodes } from "./round";
import { save } from "./saves";
import { giveUp, lift, play, roundAt, type Slot } from "./slot";
import { worldleText } from "./text";

type Puzzle = DailyPuzzle | PracticePuzzle;

const CUES = { playing: "guess", won: "win", lost: "lose" } as const;

interface StageProps {
  slot: Slot;
  puzzle: Puzzle;
  round: GeoRound;
  onGiveUp(): Promise<void>;
}

function Stage({ slot, puzzle, round, onGiveUp }: StageProps) {
  const t = worldleText();
  const playing = !isFinished(round);
  const challenge = playing && (round.hidden ? "hidden" : round.rotated && "rotated");
  const stage = useRef<HTMLDivElement>(null);
  const { submit, busy, error } = useSubmit();
  return (
    <div class="worldle-stage" ref={stage} tabIndex={-1}>
      {challenge === "hidden" ? (
        <p class="worldle-hidden">
          <b aria-hidden="true">?</b>
          {t.shapeHidden}
        </p>
      ) : (
        <ClueView {...puzzle} rotation={challenge ? puzzle.rotation : 0} />
      )}
      <div class="worldle-tools">
        {challenge && (
          <Button
            key={challenge}
            kind="quiet"
            class="small"
            onClick={() => {
              // The button is about to go, and the focus must not go with it.
              stage.current?.focus({ preventScroll: true });
              lift(slot, challenge);
            }}
          >
            {t.lift[challenge]}
          </Button>
        )}
        {playing && !slot.day && (
          <Button kind="quiet" class="small" aria-busy={busy} onClick={() => submit(onGiveUp)}>
            {t.practice.giveUp}
          </Button>
        )}
        {playing && challenge !== "hidden" && <ClueInWords {...puzzle} />}
      </div>
      {playing && <Problem error={error} />}
    </div>
  );
}

interface Props {
  slot: Slot;
  puzzle: Puzzle;
  places: Places;
  today: string;
  /** What to play next, shown at the foot of the result card. */
  children: ComponentChildren;
}

export function Game({ slot, puzzle, places, today, children }: Props) {
  const unit = useUnit();
  const current = useStore(save);
  const round = roundAt(slot, current);
  const finished = isFinished(round);
  const playedHere = useRef(false);
  useWakeLock(isBegun(round) && !finished);

  async function guess(code: string) {
    playedHere.current = true;
    const after = await play(slot, code);
    const attempt = after?.guesses.at(-1);
    if (!after || !attempt) return;
    if (slot.day && isFinished(after)) askToKeepSave();
    feedback(CUES[after.status]);
    const left = isFinished(after) ? "" : ` ${dailyText().left(TRIES - after.guesses.length)}`;
    announce(tryInWords(attempt, places, unit) + left);
  }

  async function onGiveUp() {
    playedHere.current = true;
    if (await giveUp(slot)) feedback("lose");
  }

  return (
    <div
      class={finished ? "worldle-game finished" : "worldle-game"}
      style={{ "--empty-rows": TRIES - round.guesses.length }}
    >
      {!(finished && round.old) && <Stage {...{ slot, puzzle, round, onGiveUp }} />}
      <div class="worldle-board">
        {!finished && (
          <PlaceInput
            places={places}
            guessed={guessedCodes(round)}
            onGuess={guess}
            focus={current.helpSeen ? undefined : false}
          />
        )}
        <GuessRows tries={round.guesses} places={places} slots={finished ? 0 : TRIES} follow />
      </div>
      {finished && (
        <ResultCard {...{ slot, round, places, today }} fresh={playedHere.current}>
          {children}
        </ResultCard>
      )}
    </div>
  );
}
