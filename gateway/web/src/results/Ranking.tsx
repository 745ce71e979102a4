import "./ranking.css";
import { useRef } from "preact/hooks";
import { homeText } from "../home/text";
import { number } from "../i18n/format";
import type { PuzzleResult, SeriesStanding, Standing } from "../protocol/messages";
import { AnswerName } from "../room/AnswerName";
import { useRoom } from "../room/context";
import { Name } from "../room/Name";
import { roomText } from "../room/text";
import { MoreBelow } from "../ui/MoreBelow";

const MARKS = { missed: "✕", skipped: "→", unfinished: "…", unplayed: "·" };
/** So many marks fit across a phone. */
const MOST_ACROSS = 15;
/** So many words fit across it without being turned. */
const FEW = 5;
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

function Table<Line extends Standing | SeriesStanding>(props: TableProps<Line>) {
  const { title, note, lines, headings, figures, answers = [] } = props;
  const t = roomText().results;
  const { me, room } = useRoom();
  const box = useRef<HTMLElement>(null);
  const markLines = Math.ceil(answers.length / MOST_ACROSS);
  const across = Math.max(FEW, Math.ceil(answers.length / (markLines || 1)));
  // Places' names, and more words than one line holds, go by their numbers in the list of answers.
  const named = room.settings.game === "word" && markLines === 1;
  const shape = markLines === 1 ? "one-line" : "";
  return (
    <div class="card stack ranking">
      <h2>{title}</h2>
      <section
        ref={box}
        class={lines.length > SHOWN_WHOLE ? "table long" : "table"}
        aria-label={title}
        tabIndex={0}
      >
        <table class={across > FEW ? `${shape} tight` : shape} style={{ "--across": across }}>
          <thead>
            <tr>
              {[t.player, t.points, ...headings].map((heading) => (
                <th scope="col">{heading}</th>
              ))}
              {answers.map((answer, at) => (
                <th scope="col" class="tries">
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
                  <b class="place">{line.place}</b> <Name of={line} />
                </th>
                <td class="points">{number(line.points)}</td>
                {figures(line).map((figure) => (
                  <td>{figure}</td>
                ))}
                {answers.map((_, at) => (
                  <td class="tries">{mark((line as Standing).puzzles[at])}</td>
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
    <span class="mark" data-outcome={result.outcome} role="img" aria-label={words} title={words}>
      {result.outcome === "solved" ? result.guesses : MARKS[result.outcome]}
    </span>
  );
}

/** The final order, with a column of tries for each of `answers`. */
export function Ranking({ standings, answers }: { standings: Standing[]; answers: string[] }) {
  const t = roomText().results;
  const { ties } = homeText().modes[useRoom().room.settings.mode];
  const tieBroken = standings.some(({ points, place }, at) => {
    const above = standings[at - 1];
    return above?.points === points && above.place !== place;
  });
  return (
    <Table
      title={t.ranking}
      note={[answers.length > 0 && t.legend, tieBroken && ties].filter(Boolean).join(" ")}
      lines={standings}
      headings={[t.solved, t.guesses]}
      figures={({ solved, guesses }) => [solved, guesses]}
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
