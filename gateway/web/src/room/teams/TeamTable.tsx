import type { Standing, TeamStanding } from "../../core/protocol/messages";
import { useRoom } from "../context";
import { isolated } from "../Name";
import { hidesRanks, linesShown, placeLabel } from "../show/ranks";
import { pointsFormat } from "./standings";
import { TeamMark, teamName } from "./TeamMark";
import { teamText } from "./text";

/** On a projector, more teams than this take two even lines. */
const ONE_LINE = 5;

interface Props {
  teams: TeamStanding[];
  /** With them, each team lists its players. */
  people?: Pick<Standing, "player" | "name">[];
}

export function TeamTable({ teams: all, people }: Props) {
  const t = teamText();
  const inRoom = useRoom();
  const { me, projector } = inRoom;
  const teams = linesShown(inRoom, all, ({ players }) => !projector && players.includes(me.player));
  const format = pointsFormat(teams);
  const most = teams[0]?.points || 1;
  const columns = teams.length > ONE_LINE ? Math.ceil(teams.length / 2) : teams.length;
  return (
    <ol
      class={people ? "team-table full" : "team-table"}
      aria-label={t.title}
      style={{ "--columns": columns }}
    >
      {teams.map(({ team, place, points, players }) => {
        const own = !projector && players.includes(me.player);
        const members = people?.filter(({ player }) => players.includes(player));
        // They come in order of place.
        if (hidesRanks(inRoom)) members?.sort((a, b) => a.name.localeCompare(b.name));
        return (
          <li key={team} data-team={team} aria-current={own} style={{ "--share": points / most }}>
            <b class="place">{placeLabel(inRoom, place)}</b>
            <TeamMark team={team} />
            <div class="grow">
              <b>{teamName(team)}</b>
              {own && <span class={people ? "own-tag" : "sr-only"}> {t.yours}</span>}
            </div>
            <small class="average" aria-hidden="true">
              {t.average}
            </small>
            <b class="points">{format(points)}</b>
            <span class="sr-only">{t.average}</span>
            {members && (
              <small class="team-people" translate={false}>
                {members.map(({ name }) => isolated(name)).join(", ")}
              </small>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** The teams of a game's results. Nothing for a game without them. */
export function TeamResults({ teams, people }: Partial<Props>) {
  const t = teamText();
  if (!teams?.length) return null;
  return (
    <section class="card stack team-results">
      <h2>{t.title}</h2>
      <TeamTable teams={teams} people={people} />
      <small>{t.rule}</small>
    </section>
  );
}
