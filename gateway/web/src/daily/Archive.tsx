import { TRIES } from "../core/protocol/rules";
import { Link } from "../core/router";
import { useStore } from "../core/store";
import { archiveDays } from "./dates";
import { dailyName, dayInWords, dayPath } from "./dayNames";
import type { DailyGame } from "./game";
import { isBegun, type Round } from "./round";
import { dailyText } from "./text";

/** A day's class, its short mark, and the same in words. */
function standing(round: Round | undefined): [string, string, string] {
  const t = dailyText();
  if (!round || !isBegun(round)) return ["", "", t.notPlayed];
  const used = round.guesses.length;
  if (round.status === "won") return ["won", `${used}/${TRIES}`, t.won(used)];
  return round.status === "lost"
    ? ["lost", `X/${TRIES}`, t.lost]
    : ["begun", "…", t.left(TRIES - used)];
}

export function Archive<R extends Round>({
  game,
  today,
  onChoose,
}: {
  game: DailyGame<R>;
  today: string;
  onChoose(): void;
}) {
  const t = dailyText();
  const { days } = useStore(game.saves.save);
  return (
    <section class="stack">
      <h3>
        {t.archive}
        <small>{t.archiveHint}</small>
      </h3>
      <ul class="worldle-archive">
        {archiveDays(today, game.firstDay).map((day) => {
          const [state, mark, words] = standing(days[day]);
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the link's own click arrives here, from keys too
            <li onClick={onChoose}>
              <Link to={dayPath(game, day)} class={state}>
                {dayInWords(day, { day: "numeric", month: "short" })}
                <b aria-hidden="true" translate={false}>
                  {mark}
                </b>
                <span class="sr-only">{`, ${dailyName(game, day)}: ${words}`}</span>
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
