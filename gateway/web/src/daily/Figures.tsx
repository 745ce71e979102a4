import { number, percent } from "../core/i18n/format";
import { useStore } from "../core/store";
import type { DailyGame } from "./game";
import type { Round } from "./round";
import { dailyStats, practiceStats } from "./stats";
import { dailyText } from "./text";

export const NONE = "–";

export function Figures({ figures }: { figures: [label: string, value: string][] }) {
  return (
    <dl class="worldle-figures">
      {figures.map(([label, value]) => (
        <div>
          <dt>{label}</dt>
          <dd translate={false}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function DailyFigures<R extends Round>({
  game,
  today,
}: {
  game: DailyGame<R>;
  today: string;
}) {
  const t = dailyText().figures;
  const stats = dailyStats(useStore(game.saves.save).days, today);
  return (
    <Figures
      figures={[
        [t.played(stats.played), number(stats.played)],
        [t.winRate, percent(stats.winPercent)],
        [t.streak, number(stats.currentStreak)],
        [t.bestStreak, number(stats.bestStreak)],
      ]}
    />
  );
}

export function PracticeFigures<R extends Round>({ game }: { game: DailyGame<R> }) {
  const t = dailyText().figures;
  const { played, wins, averageGuesses } = practiceStats(useStore(game.saves.save));
  // Rounded first, as the label agrees with the figure shown.
  const average = Math.round((averageGuesses ?? 0) * 10) / 10;
  return (
    <Figures
      figures={[
        [t.played(played), number(played)],
        [t.wins(wins), number(wins)],
        [t.average(average), average ? number(average) : NONE],
      ]}
    />
  );
}
