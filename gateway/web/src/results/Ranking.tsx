import type { ComponentChildren } from "preact";
import { homeText } from "../home/text";
import { number } from "../i18n/format";
import type { PuzzleResult, SeriesStanding, Standing } from "../protocol/messages";
import { AnswerName } from "../room/AnswerName";
import { useRoom } from "../room/context";
import { Name } from "../room/Name";
import { roomText } from "../room/text";

const MARKS = { missed: "✕", skipped: "→", unfinished: "…", unplayed: "·" };

interface TableProps<Line> {
  title: string;
  note: string;
  lines: Line[];
  headings: ComponentChildren[];
  cells(line: Line): ComponentChildren[];
}

function Table<Line extends Standing | SeriesStanding>(props: TableProps<Line>) {
  const t = roomText().results;
  const { me } = useRoom();
  return (
    <div class="card stack">
      <h2>{props.title}</h2>
      <section class="table" aria-label={props.title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {[t.player, t.points, ...props.headings].map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {props.lines.map((line) => (
              <tr aria-current={line.player === me.player}>
                <th scope="row">
                  <div>
                    <b class="place">{line.place}</b> <Name of={line} />
                  </div>
                </th>
                <td class="points">{number(line.points)}</td>
                {props.cells(line).map((cell) => (
                  <td>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {props.note && <small>{props.note}</small>}
    </div>
  );
}

function mark(result: PuzzleResult) {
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
      headings={[...answers.map((answer) => <AnswerName answer={answer} />), t.solved, t.guesses]}
      cells={({ puzzles, solved, guesses }) => [
        ...answers.map((_, at) => mark(puzzles[at] ?? { outcome: "unplayed", guesses: 0 })),
        solved,
        guesses,
      ]}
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
      cells={({ wins, games }) => [wins, games]}
    />
  );
}
