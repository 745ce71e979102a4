import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { feedback } from "../../core/feedback";
import type { DailyPuzzle, PracticePuzzle } from "../../core/protocol/messages";
import { TRIES } from "../../core/protocol/rules";
import { useStore } from "../../core/store";
import { useWakeLock } from "../../core/useWakeLock";
import { GuessRows, tryInWords } from "../../games/geo/GuessRows";
import { PlaceInput } from "../../games/geo/PlaceInput";
import type { Places } from "../../games/geo/places";
import { ShapeInWords } from "../../games/geo/ShapeInWords";
import { Silhouette } from "../../games/geo/Silhouette";
import { useUnit } from "../../games/geo/units";
import { Button } from "../../ui/Button";
import { announce } from "../../ui/notices";
import { ResultCard } from "./ResultCard";
import { guessedCodes, isBegun, isFinished, type Round } from "./round";
import { askToKeepSave, save } from "./saveStore";
import { lift, play, roundAt, type Table } from "./table";
import { worldleText } from "./text";

type Puzzle = DailyPuzzle | PracticePuzzle;

const CUES = { playing: "guess", won: "win", lost: "lose" } as const;

function Stage({ table, puzzle, round }: { table: Table; puzzle: Puzzle; round: Round }) {
  const t = worldleText();
  const playing = !isFinished(round);
  const challenge = playing && (round.hidden ? "hidden" : round.rotated && "rotated");
  const stage = useRef<HTMLDivElement>(null);
  return (
    <div class="worldle-stage" ref={stage} tabIndex={-1}>
      {challenge === "hidden" ? (
        <p class="worldle-hidden">
          <b aria-hidden="true">?</b>
          {t.shapeHidden}
        </p>
      ) : (
        <Silhouette shape={puzzle.shape} rotation={challenge ? puzzle.rotation : 0} />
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
              lift(table, challenge);
            }}
          >
            {t.lift[challenge]}
          </Button>
        )}
        {playing && challenge !== "hidden" && <ShapeInWords {...puzzle} />}
      </div>
    </div>
  );
}

interface Props {
  table: Table;
  puzzle: Puzzle;
  places: Places;
  today: string;
  /** The way on, shown at the foot of the result card. */
  children: ComponentChildren;
}

export function Game({ table, puzzle, places, today, children }: Props) {
  const unit = useUnit();
  const current = useStore(save);
  const round = roundAt(table, current);
  const finished = isFinished(round);
  const playedHere = useRef(false);
  useWakeLock(isBegun(round) && !finished);

  async function guess(code: string) {
    playedHere.current = true;
    const after = await play(table, code);
    const attempt = after?.guesses.at(-1);
    if (!after || !attempt) return;
    if (table.day && isFinished(after)) askToKeepSave();
    feedback(CUES[after.status]);
    const left = isFinished(after) ? "" : ` ${worldleText().left(TRIES - after.guesses.length)}`;
    announce(tryInWords(attempt, places, unit) + left);
  }

  return (
    <div class={finished ? "worldle-game finished" : "worldle-game"}>
      {!(finished && round.old) && <Stage {...{ table, puzzle, round }} />}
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
        <ResultCard {...{ table, round, places, today }} fresh={playedHere.current}>
          {children}
        </ResultCard>
      )}
    </div>
  );
}
