import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Refused } from "../../core/api";
import { feedback } from "../../core/feedback";
import { settings } from "../../core/settings";
import { useStore } from "../../core/store";
import { useWakeLock } from "../../core/useWakeLock";
import { LEXICONS, USUAL_LETTERS } from "../../games/word/lexicon";
import type { Playing, Puzzle } from "../../games/word/puzzle";
import { WordBoard } from "../../games/word/WordBoard";
import type { DailyGame } from "../game";
import { isBegun, isFinished } from "../round";
import { askToKeepSave, type SaveStore } from "../saveStore";
import { type Day, play } from "./play";
import { ResultCard } from "./ResultCard";
import { type WordRound, withSettings } from "./round";
import { dailyWordText } from "./text";

/** A day of the save, as the board reads it. So a guess in another tab shows here too. */
function puzzleIn({ save }: SaveStore<WordRound>, day: string): Playing["puzzle"] {
  function get(): Puzzle {
    const round = save.get().days[day];
    const tries = round?.guesses ?? [];
    return { id: day, open: !isFinished(round), letters: USUAL_LETTERS, tries };
  }
  return { get, subscribe: (tell) => save.subscribe(() => tell(get())) };
}

interface Props extends Day {
  game: DailyGame<WordRound>;
  today: string;
  /** What to play next, shown at the foot of the result card. */
  children: ComponentChildren;
}

export function Game({ game, language, day, today, children }: Props) {
  const puzzle = useMemo(() => puzzleIn(game.saves, day), [game.saves, day]);
  const round = withSettings(useStore(game.saves.save).days[day], useStore(settings).hard);
  const finished = isFinished(round);
  const playedHere = useRef(false);
  useWakeLock(isBegun(round) && !finished);

  // After the board's own sound for the guess.
  useEffect(() => {
    if (!finished || !playedHere.current) return;
    askToKeepSave();
    feedback(round.status === "won" ? "win" : "lose");
  }, [finished]);

  async function guess(word: string) {
    playedHere.current = true;
    const after = await play({ language, day }, word);
    const made = after?.guesses.find(({ text }) => text === word);
    if (!after || !made) throw new Refused("stale_round");
    return made;
  }

  return (
    <div class={finished ? "word-game finished" : "word-game"}>
      <div class={round.hard ? "word-round hard" : "word-round"}>
        {round.hard && <p class="word-hard">{dailyWordText().hard}</p>}
        <WordBoard lexicon={LEXICONS[language]} puzzle={puzzle} guess={guess} />
      </div>
      {finished && (
        <ResultCard {...{ game, language, day, round, today }} fresh={playedHere.current}>
          {children}
        </ResultCard>
      )}
    </div>
  );
}
