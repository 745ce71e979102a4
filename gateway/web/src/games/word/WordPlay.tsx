import { useMemo } from "preact/hooks";
import type { RoomState } from "../../core/connection/state";
import type { PreviousBoard, WordTry } from "../../core/protocol/messages";
import { boardOf } from "../board";
import type { BoardProps } from "../game";
import { LEXICONS, USUAL_LETTERS } from "./lexicon";
import type { Puzzle } from "./puzzle";
import { WordBoard } from "./WordBoard";

/** Reads a room's state as puzzles. The server sends a length and a hint only while one is open. */
function puzzlesOf(state: BoardProps["state"]) {
  const seen = new Map<string, Pick<Puzzle, "letters" | "hint">>();
  const latest = () => state.get() as RoomState;

  function puzzleOf({ round, tries }: PreviousBoard): Puzzle {
    const { room, me } = latest();
    const id = `${room.match} ${round}`;
    const open = me.open && round === me.round;
    if (open) seen.set(id, { letters: me.letters ?? USUAL_LETTERS, hint: me.hint });
    const made = tries as WordTry[];
    const word = made[0]?.text ?? me.history[round]?.answer;
    const letters = word?.length ?? (Number(room.settings.letters) || USUAL_LETTERS);
    const spelling = me.history[round]?.spelling;
    return { id, open, tries: made, letters, spelling, ...seen.get(id) };
  }

  const get = () => puzzleOf(boardOf(latest().me));
  return {
    puzzleOf,
    round: () => latest().me.round,
    store: { get, subscribe: (tell: (next: Puzzle) => void) => state.subscribe(() => tell(get())) },
  };
}

/** A room's board. While `justClosed`, the finished one stays up if it has any guess. */
export function WordPlay({ me, settings, justClosed, state, guess }: BoardProps) {
  const { puzzleOf, round, store } = useMemo(() => puzzlesOf(state), [state]);
  return (
    <WordBoard
      key={settings.language}
      lexicon={LEXICONS[settings.language]}
      puzzle={store}
      previous={justClosed && me.previous?.tries.length ? puzzleOf(me.previous) : undefined}
      mixed={settings.letters === "any"}
      guess={async (text) => (await guess(round(), text)).try as WordTry}
    />
  );
}
