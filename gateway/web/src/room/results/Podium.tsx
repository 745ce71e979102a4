import type { Standing } from "../../core/protocol/messages";
import { Icon } from "../../ui/Icon";
import { Avatar, isolated, Name } from "../Name";
import { roomText } from "../text";

const CONFETTI = [..."gy-gygy-ygg-yg"];

/** Tie-breaks still rank a game in which nothing was solved, but nobody has won it. */
export const hasWinner = (standings: Standing[]) => standings.some(({ solved }) => solved > 0);

/** `reader` is told "You win". */
export function whoWon(standings: Standing[], reader?: string) {
  const t = roomText().results;
  const [winner, ...level] = standings.filter(({ place }) => place === 1);
  if (!winner || !hasWinner(standings)) return t.nobodySolved;
  if (level.length) return t.tie(level.length + 1);
  return winner.player === reader ? t.youWin : t.winner(isolated(winner.name));
}

/** Nobody gets a step, or a medal, without a solve. */
export const medallists = (standings: Standing[]) =>
  standings.slice(0, 3).filter(({ solved }) => solved > 0);

/** A step's height is its place, so players who share a place have equal steps. */
export function Podium({ standings }: { standings: Standing[] }) {
  const t = roomText();
  return (
    <div class="stage">
      <span class="confetti" aria-hidden="true">
        {CONFETTI.map((colour, at) => (
          <i class="pip" data-colour={colour} style={{ "--at": at, "--lag": (at * 5) % 7 }} />
        ))}
      </span>
      <ol class="podium">
        {medallists(standings).map((standing) => (
          <li data-place={standing.place}>
            {standing.place === 1 && <Icon name="crown" />}
            <Avatar of={standing} />
            <Name of={standing} />
            <div>
              <b>{standing.place}</b> {t.pts(standing.points)}
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
