import { number } from "../../core/i18n/format";
import type { Standing } from "../../core/protocol/messages";
import { roomText } from "../text";

/** In place of a podium and a ranking, for a player with nobody to be ranked against. */
export function Score({ of }: { of: Standing }) {
  const t = roomText().results;
  return (
    <dl class="stage score">
      {(["points", "solved", "guesses"] as const).map((figure) => (
        <div>
          <dt>{t[figure]}</dt>
          <dd>{number(of[figure])}</dd>
        </div>
      ))}
    </dl>
  );
}
