import type { Row } from "../core/protocol/messages";
import { Icon } from "../ui/Icon";
import { TeamMark } from "./teams/TeamMark";
import { roomText } from "./text";

interface Person {
  player: string;
  name: string;
  own_list?: boolean;
  team?: number;
  bot?: Row["bot"];
}

const HUES = 8;

/** Says that a player is a computer, and how strong. */
export const botLabel = ({ bot }: Person) =>
  bot && `${roomText().computer}, ${roomText().levels[bot]}`;

/** A name that cannot disturb the text around it, whatever its script. */
export function Name({ of }: { of: Person }) {
  const label = botLabel(of) ?? (of.own_list && roomText().ownList);
  return (
    <span class="name">
      {of.team && <TeamMark team={of.team} named />}
      <bdi translate={false}>{of.name}</bdi>
      {label && (
        <span role="img" aria-label={label} title={label}>
          <Icon name={of.bot ? "robot" : "list"} />
        </span>
      )}
    </span>
  );
}

/** The same colour for a player on every screen. */
export function Avatar({ of }: { of: Person }) {
  const number = [...of.player].reduce((sum, letter) => sum * 3 + letter.charCodeAt(0), 0);
  const hue = (((number * 3) % HUES) * 360) / HUES + 20;
  const initial = /^\p{RI}{2}|^./u.exec(of.name)?.[0].toUpperCase();
  return (
    <span
      class={of.team ? "avatar in-team" : "avatar"}
      style={{ "--hue": hue }}
      data-initial={initial}
      aria-hidden="true"
    />
  );
}

/** For a name inside a sentence. */
export const isolated = (name: string) => `\u2068${name}\u2069`;
