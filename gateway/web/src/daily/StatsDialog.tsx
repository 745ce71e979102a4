import { number } from "../core/i18n/format";
import { TRIES } from "../core/protocol/rules";
import { useStore } from "../core/store";
import { Dialog } from "../ui/Dialog";
import { Archive } from "./Archive";
import { DailyFigures, PracticeFigures } from "./Figures";
import type { DailyGame } from "./game";
import type { Round } from "./round";
import { isFinished } from "./round";
import type { SaveFile } from "./saveFile";
import { barOf, dailyStats } from "./stats";
import { Transfer } from "./Transfer";
import { dailyText } from "./text";

function Chart<R extends Round>({ game, today }: { game: DailyGame<R>; today: string }) {
  const t = dailyText();
  const { days } = useStore(game.saves.save);
  const { bars, played } = dailyStats(days, today);
  const round = days[today];
  const todays = round && isFinished(round) && barOf(round);
  if (!played) return <p class="muted centred">{game.text().noGames ?? t.noGames}</p>;
  return (
    <figure>
      <figcaption>
        <small>{t.chart}</small>
      </figcaption>
      <ol class="worldle-chart">
        {bars.map((count, bar) => (
          <li aria-current={bar === todays}>
            <b aria-hidden="true">{bar < TRIES ? bar + 1 : "X"}</b>
            <span class="sr-only">{bar < TRIES ? t.won(bar + 1) : t.lost}: </span>
            <span class="chart-bar" style={{ flexGrow: count / Math.max(...bars) }}>
              {number(count)}
            </span>
          </li>
        ))}
      </ol>
    </figure>
  );
}

export function StatsDialog<R extends Round>(props: {
  game: DailyGame<R>;
  today: string;
  practice: boolean;
  saveFile: SaveFile;
  onClose(): void;
}) {
  const t = dailyText();
  const { game } = props;
  const daily = (
    <section class="stack">
      <h3>{game.statsTitle ?? t.daily}</h3>
      <DailyFigures game={game} today={props.today} />
      {game.Figures && <game.Figures />}
      <Chart game={game} today={props.today} />
    </section>
  );
  const practice = game.practicePath && (
    <section class="stack">
      <h3>{t.practice}</h3>
      <PracticeFigures game={game} />
    </section>
  );
  return (
    <Dialog title={t.stats} onClose={props.onClose}>
      {props.practice && practice}
      {daily}
      <Archive game={game} today={props.today} onChoose={props.onClose} />
      {!props.practice && practice}
      <Transfer saveFile={props.saveFile} today={props.today} />
    </Dialog>
  );
}
