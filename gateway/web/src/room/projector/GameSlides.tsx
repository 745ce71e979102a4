// The slides of a finished game.
import type { ComponentChildren } from "preact";
import type { Results } from "../../core/protocol/messages";
import { Button } from "../../ui/Button";
import { useRoom } from "../context";
import { showsPlace } from "../show/ranks";
import { TeamTable } from "../teams/TeamTable";
import { roomText } from "../text";
import { pagesOf } from "./figures";
import { AnswerPanel, TriesPanel } from "./Lesson";
import { Places } from "./Places";
import { Stage } from "./Stage";
import { projectorText } from "./text";

const SERIES_LINES = 10;
/** More than this cannot be read from the back of a room. */
const RANKING_LINES = 40;

const triedBy = ({ standings }: Results, round: number) =>
  standings
    .flatMap(({ puzzles }) => puzzles[round] ?? [])
    .filter(({ outcome }) => outcome !== "unplayed");

/** A puzzle that nobody reached has no slide, so that it can still be set another day. */
export const playedRounds = (results: Results) =>
  [...results.answers.keys()].filter((round) => triedBy(results, round).length > 0);

interface Props {
  results: Results;
  round: number;
  past?: boolean;
  /** The buttons. */
  children: ComponentChildren;
}

export function PuzzleSlide({ results, round, past, children }: Props) {
  const t = roomText();
  const { room } = useRoom();
  const answer = results.answers[round] ?? "";
  const boards = triedBy(results, round);
  const tries = boards.filter(({ outcome }) => outcome === "solved").map(({ guesses }) => guesses);
  return (
    <Stage class="lesson afterwards">
      <div class="show-head">
        <h2 aria-live="polite">
          {t.puzzleOf(round + 1, results.answers.length)}
          {past && <small>{t.past.game(room.match)}</small>}
        </h2>
        <div class="clock">{children}</div>
      </div>
      <AnswerPanel
        key={round}
        {...{ round, answer }}
        spelling={results.spellings?.[round] ?? answer}
      />
      <TriesPanel solved={tries.length} players={boards.length} tries={tries} />
    </Stage>
  );
}

/** As many columns as keep a name's width in step with its height. */
const columnsFor = (lines: number, width: number) =>
  Math.max(1, Math.round(Math.sqrt((lines * width) / 4)));

export function useRankingPages({ standings }: Results) {
  const inRoom = useRoom();
  return pagesOf(
    standings.filter(({ place }) => showsPlace(inRoom, place)),
    RANKING_LINES,
  );
}

export function RankingSlide(props: { results: Results; page: number; onMore(): void }) {
  const { results, page, onMore } = props;
  const { series, teams } = results;
  const t = roomText().results;
  const inRoom = useRoom();
  const shown = ({ place }: { place: number }) => showsPlace(inRoom, place);
  const [lines = [], ...later] = useRankingPages(results).slice(page);
  const withSeries = series.some(({ games }) => games > 1);
  // Against its height: the series takes from the one, and the teams from the other.
  const width = (withSeries ? 0.75 : 1) * (teams?.length && !page ? 1.4 : 1);
  return (
    <div class="final-ranking">
      <section class="panel" aria-label={t.ranking}>
        <div class="ranking-head">
          <h2>{t.ranking}</h2>
          {later.length > 0 && (
            <Button onClick={onMore}>{projectorText().more(later.flat().length)}</Button>
          )}
        </div>
        {!page && !!teams?.length && <TeamTable teams={teams} />}
        <Places lines={lines} most={3} columns={columnsFor(lines.length, width)} />
      </section>
      {withSeries && (
        <section class="panel series" aria-label={t.series}>
          <h2>{t.series}</h2>
          <Places lines={series.filter(shown).slice(0, SERIES_LINES)} most={1.7} />
        </section>
      )}
    </div>
  );
}
