import { useEffect, useState } from "preact/hooks";
import { feedback } from "../../core/feedback";
import type { Results } from "../../core/protocol/messages";
import { settings } from "../../core/settings";
import { coreText } from "../../core/text";
import { Button } from "../../ui/Button";
import { Waiting } from "../../ui/Waiting";
import { useRoom } from "../context";
import { CsvButton } from "../results/CsvButton";
import { PastGamesButton } from "../results/PastGames";
import { roomText } from "../text";
import { Ceremony, podiumOf } from "./Ceremony";
import { PuzzleSlide, playedRounds, RankingSlide, useRankingPages } from "./GameSlides";
import { LeadButton } from "./LeadButton";
import { SpaceKey } from "./SpaceKey";
import { Stage } from "./Stage";
import { projectorText } from "./text";
import { useClicker } from "./useClicker";
import { useLead } from "./useLead";

/** How long the last round's answer stays before the podium, unless the host sets the pace. */
const LAST_ANSWER_MS = 6000;
const STEP_MS = 1700;
/** The wait for the winner is longer. */
const WINNER_MS = 2600;

/** A finished game. `sawLastRound` is a round whose answer the class has not yet been shown. */
export function Finale({ sawLastRound }: { sawLastRound?: number }) {
  const { results } = useRoom().room;
  const [pending, setPending] = useState(sawLastRound);
  if (!results) {
    return (
      <Stage class="counting">
        <Waiting>{roomText().results.counting}</Waiting>
      </Stage>
    );
  }
  return pending !== undefined && results.ended !== "host" ? (
    <LastAnswer results={results} round={pending} onDone={() => setPending(undefined)} />
  ) : (
    <Deck results={results} />
  );
}

function LastAnswer(props: { results: Results; round: number; onDone(): void }) {
  const { results, round, onDone } = props;
  const t = projectorText();
  const { advance } = useRoom().room.settings;
  // A screen that nobody is at must not wait for a key.
  const waits = useLead() && advance === "host";
  useClicker((by) => by > 0 && onDone());
  useEffect(() => {
    if (waits) return;
    const timer = setTimeout(onDone, LAST_ANSWER_MS);
    return () => clearTimeout(timer);
  }, [waits]);
  return (
    <PuzzleSlide results={results} round={round}>
      <Button kind="primary" icon="crown" onClick={onDone}>
        {t.podium} <SpaceKey />
      </Button>
    </PuzzleSlide>
  );
}

/** How many steps of the podium are still veiled, and the function that unveils the next. */
function useReveal(steps: number) {
  const [hidden, setHidden] = useState(settings.get().reducedMotion ? 0 : steps);
  function reveal() {
    feedback(hidden === 1 ? "win" : "go");
    setHidden(hidden - 1);
  }
  useEffect(() => {
    if (!hidden) return;
    const timer = setTimeout(reveal, hidden === 1 ? WINNER_MS : STEP_MS);
    return () => clearTimeout(timer);
  }, [hidden]);
  return [hidden, reveal] as const;
}

/** The podium, the ranking, and then a slide for each puzzle. */
function Deck({ results }: { results: Results }) {
  const t = projectorText();
  const { room, firstMatch } = useRoom();
  const [hidden, reveal] = useReveal(podiumOf(results).length);
  // As on a phone, a list that may be played again is not shown to a seat that came after its game.
  const rounds = room.settings.custom && room.match < firstMatch ? [] : playedRounds(results);
  const [slide, setSlide] = useState(0);
  const firstPuzzle = 1 + useRankingPages(results).length;
  const count = firstPuzzle + rounds.length;
  const turn = (by: number) => setSlide((at) => Math.max(0, at + by) % count);
  useClicker((by) => (hidden && !slide && by > 0 ? reveal() : turn(by)));

  const round = rounds[slide - firstPuzzle];
  const toPodium = (
    <Button icon="crown" onClick={() => setSlide(0)}>
      {t.podium}
    </Button>
  );
  if (round !== undefined) {
    return (
      <PuzzleSlide results={results} round={round}>
        {slide < count - 1 && toPodium}
        <Turn turn={turn} onward={slide < count - 1 ? undefined : t.podium} />
      </PuzzleSlide>
    );
  }
  return (
    <Stage class="finale">
      {slide ? (
        <RankingSlide results={results} page={slide - 1} onMore={() => turn(1)} />
      ) : (
        <Ceremony results={results} hidden={hidden} />
      )}
      <div class="controls">
        <Button icon={slide ? "crown" : "stats"} onClick={() => setSlide(slide ? 0 : 1)}>
          {slide ? t.podium : roomText().results.ranking}
        </Button>
        {rounds.length > 0 && (
          <Button icon="screen" onClick={() => setSlide(firstPuzzle)}>
            {roomText().projector.goThrough}
          </Button>
        )}
        <span class="grow" />
        <PastGamesButton />
        <CsvButton />
        <LeadButton type="rematch" />
      </div>
    </Stage>
  );
}

function Turn({ turn, onward }: { turn(by: number): void; onward?: string }) {
  const t = roomText().review;
  return (
    <>
      <Button onClick={() => turn(-1)}>{t.previous}</Button>
      <Button kind="primary" onClick={() => turn(1)}>
        {onward ?? t.next} <SpaceKey />
      </Button>
    </>
  );
}

/** The puzzles of the earlier game that the room is set to. */
export function PastSlides({ onDone }: { onDone(): void }) {
  const results = useRoom().room.results as Results;
  const played = playedRounds(results);
  const rounds = played.length ? played : [0];
  const [slide, setSlide] = useState(0);
  const last = slide === rounds.length - 1;
  const turn = (by: number) => (last && by > 0 ? onDone() : setSlide(Math.max(0, slide + by)));
  useClicker(turn);
  return (
    <PuzzleSlide results={results} round={rounds[slide] ?? 0} past>
      {!last && <Button onClick={onDone}>{coreText().close}</Button>}
      <Turn turn={turn} onward={last ? coreText().close : undefined} />
    </PuzzleSlide>
  );
}
