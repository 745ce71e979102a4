import { TRIES } from "../../core/protocol/rules";
import { Link } from "../../core/router";
import { useStore } from "../../core/store";
import { dailyName } from "./Bar";
import { dayInWords, dayPath } from "./Daily";
import { archiveDays } from "./dates";
import { isBegun, type Round } from "./round";
import { save } from "./saveStore";
import { worldleText } from "./text";

/** A day's class, its short mark, and the same in words. */
function standing(round: Round | undefined): [string, string, string] {
  const t = worldleText();
  if (!round || !isBegun(round)) return ["", "", t.notPlayed];
  const used = round.guesses.length;
  if (round.status === "won") return ["won", `${used}/${TRIES}`, t.won(used)];
  return round.status === "lost"
    ? ["lost", `X/${TRIES}`, t.lost]
    : ["begun", "…", t.left(TRIES - used)];
}

export function Archive({ today, onChoose }: { today: string; onChoose(): void }) {
  const t = worldleText();
  const { days } = useStore(save);
  return (
    <section class="stack">
      <h3>
        {t.archive}
        <small>{t.archiveHint}</small>
      </h3>
      <ul class="worldle-archive">
        {archiveDays(today).map((day) => {
          const [state, mark, words] = standing(days[day]);
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the link's own click arrives here, from keys too
            <li onClick={onChoose}>
              <Link to={dayPath(day)} class={state}>
                {dayInWords(day, { day: "numeric", month: "short" })}
                <b aria-hidden="true" translate={false}>
                  {mark}
                </b>
                <span class="sr-only">{`, ${dailyName(day)}: ${words}`}</span>
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
