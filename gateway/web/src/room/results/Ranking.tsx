import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { number } from "../../core/i18n/format";
import type { PuzzleResult, SeriesStanding, Standing } from "../../core/protocol/messages";
import { modeOf } from "../../core/protocol/modes";
import { GAMES } from "../../games";
import { siteText } from "../../site/text";
import { MoreBelow } from "../../ui/MoreBelow";
import { watchSize } from "../../ui/size";
import { AnswerName } from "../AnswerName";
import { useRoom } from "../context";
import { Name } from "../Name";
import { linesShown, placeLabel } from "../show/ranks";
import { roomText } from "../text";

const MARKS = { missed: "✕", skipped: "→", unfinished: "…", unplayed: "·" };
/** Widths in em. ranking.css has the same for a figure and for the margins of a stacked row. */
const WIDTH = { name: 10, figure: 4, margins: 4.75, mark: 1.5, letter: 0.52 };
/** A longer table scrolls in a box, so that the answers stay within reach. */
const SHOWN_WHOLE = 12;

interface TableProps<Line> {
  title: string;
  note: string;
  lines: Line[];
  headings: string[];
  figures(line: Line): number[];
  /** Each has a column of tries. */
  answers?: string[];
}

/** The element's width in em. A container query would do, but Safari 15 has none. */
function useWidth(element: RefObject<HTMLElement>) {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measured = element.current as HTMLElement;
    return watchSize(measured, () =>
      setWidth(measured.offsetWidth / Number.parseFloat(getComputedStyle(measured).fontSize)),
    );
  }, []);
  return width;
}

/** One line for each player if all columns fit; else the figures and the tries go under the name. */
function layoutFor(width: number, figures: number, puzzles: number) {
  const beside = width - WIDTH.name - (figures + 1) * WIDTH.figure;
  const stacked = beside < puzzles * WIDTH.mark;
  const space = Math.max(WIDTH.mark, stacked ? width - WIDTH.margins : beside);
  const markLines = Math.ceil(puzzles / Math.floor(space / WIDTH.mark)) || 1;
  const across = Math.ceil(puzzles / markLines) || 1;
  return { stacked, space, markLines, across, markWidth: Math.min(space / across, WIDTH.figure) };
}

/** A width for each column that holds its answer unturned, or null if they do not all fit. */
function fittedWidths(answers: string[], space: number, usual: number) {
  const least = answers.map(({ length }) => Math.max(WIDTH.mark, length * WIDTH.letter));
  const spare = (space - least.reduce((sum, width) => sum + width, 0)) / least.length;
  return spare >= 0
    ? least.map((width) => Math.min(width + spare, Math.max(width + 0.5, usual)))
    : null;
}

function Table<Line extends Standing | SeriesStanding>(props: TableProps<Line>) {
  const { title, note, headings, figures, answers = [] } = props;
  const t = roomText().results;
  const inRoom = useRoom();
  const { me, room } = inRoom;
  const lines = linesShown(inRoom, props.lines, ({ player }) => player === me.player);
  const box = useRef<HTMLElement>(null);
  const layout = layoutFor(useWidth(box), headings.length, answers.length);
  const { stacked, space, markLines, across, markWidth } = layout;
  // Long answers, and more than one line holds, are headed by their numbers in the list of answers.
  const named = GAMES[room.settings.game].hasShortAnswers && markLines === 1;
  // A little is kept back, so that rounding cannot wrap the last column.
  const widths = named ? fittedWidths(answers, space - 0.1, markWidth) : null;
  const sized = (at: number) => (widths ? { width: `${widths[at]}em`, maxWidth: "none" } : {});
  const shape = `${stacked ? "stacked" : "columns"}${widths ? "" : " tight"}`;
  return (
    <div class="card stack ranking">
      <h2>{title}</h2>
      <section
        ref={box}
        class={lines.length > SHOWN_WHOLE ? "table long" : "table"}
        aria-label={title}
        tabIndex={0}
      >
        <table class={shape} style={{ "--across": across, "--mark-width": `${markWidth}em` }}>
          <thead>
            <tr>
              <th scope="col">
                <span>{t.player}</span>
              </th>
              <th scope="col" class="total">
                <span>{t.points}</span>
              </th>
              {headings.map((heading) => (
                <th scope="col" class={stacked ? "sr-only" : "figure"}>
                  <span>{heading}</span>
                </th>
              ))}
              {answers.map((answer, at) => (
                <th scope="col" class="tries" style={sized(at)}>
                  {!named && <span aria-hidden="true">{at + 1}</span>}
                  <span class={named ? "answer" : "sr-only"}>
                    <AnswerName answer={answer} />
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map((line) => (
              <tr aria-current={line.player === me.player}>
                <th scope="row">
                  <b class="place">{placeLabel(inRoom, line.place)}</b> <Name of={line} />
                </th>
                <td class="total">
                  <span class="points">{number(line.points)}</span>
                </td>
                {figures(line).map((figure, at) => (
                  <td class="figure" data-heading={headings[at]}>
                    {number(figure)}
                  </td>
                ))}
                {answers.map((_, at) => (
                  <td class="tries" style={sized(at)}>
                    {mark((line as Standing).puzzles[at])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <MoreBelow box={box} items="tbody tr" />
      {note && <small>{note}</small>}
    </div>
  );
}

function mark(result: PuzzleResult = { outcome: "unplayed", guesses: 0 }) {
  const words = roomText().outcome(result);
  return (
    <span
      class="mark"
      data-outcome={result.outcome}
      data-tries={result.guesses}
      role="img"
      aria-label={words}
      title={words}
    >
      {result.outcome === "solved" ? result.guesses : MARKS[result.outcome]}
    </span>
  );
}

/** The final order, with a column of tries for each of `answers`. */
export function Ranking(props: { standings: Standing[]; answers: string[]; title?: string }) {
  const { standings, answers, title } = props;
  const t = roomText().results;
  const { settings } = useRoom().room;
  const { ties } = settings.days ? roomText().overDays : siteText().modes[settings.mode];
  const hasBonus = modeOf(settings).finishBonus.length > 0;
  const tieBroken = standings.some(({ points, place }, at) => {
    const above = standings[at - 1];
    return above?.points === points && above.place !== place;
  });
  return (
    <Table
      title={title ?? t.ranking}
      note={[answers.length > 0 && t.legend, tieBroken && ties].filter(Boolean).join(" ")}
      lines={standings}
      headings={[...(hasBonus ? [t.bonus] : []), t.solved, t.guesses]}
      figures={({ bonus = 0, solved, guesses }) => [...(hasBonus ? [bonus] : []), solved, guesses]}
      answers={answers}
    />
  );
}

/** Shown from the second game on. */
export function Series({ series }: { series: SeriesStanding[] }) {
  const t = roomText().results;
  if (!series.some(({ games }) => games > 1)) return null;
  return (
    <Table
      title={t.series}
      note={t.seriesRule}
      lines={series}
      headings={[t.wins, t.games]}
      figures={({ wins, games }) => [wins, games]}
    />
  );
}
