import { number } from "../../core/i18n/format";
import { useStore } from "../../core/store";
import { distance, percent, useUnit } from "../../games/geo/units";
import { save } from "./saveStore";
import { dailyStats, practiceStats } from "./stats";
import { worldleText } from "./text";

const NONE = "–";

function Figures({ figures }: { figures: [label: string, value: string][] }) {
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

export function DailyFigures({ today, all }: { today: string; all?: boolean }) {
  const t = worldleText().figures;
  const unit = useUnit();
  const stats = dailyStats(useStore(save).days, today);
  return (
    <>
      <Figures
        figures={[
          [t.played, number(stats.played)],
          [t.winRate, percent(stats.winPercent)],
          [t.streak, number(stats.currentStreak)],
          [t.bestStreak, number(stats.bestStreak)],
        ]}
      />
      {all && (
        <Figures
          figures={[
            [t.bestDistance, stats.played ? distance(stats.bestDistance, unit) : NONE],
            [t.stars, number(stats.stars)],
          ]}
        />
      )}
    </>
  );
}

export function PracticeFigures() {
  const t = worldleText().figures;
  const { played, wins, averageGuesses } = practiceStats(useStore(save));
  return (
    <Figures
      figures={[
        [t.played, number(played)],
        [t.wins, number(wins)],
        [t.average, averageGuesses ? number(averageGuesses, { maximumFractionDigits: 1 }) : NONE],
      ]}
    />
  );
}
