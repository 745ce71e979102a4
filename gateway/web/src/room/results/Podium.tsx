import type { GameSettings, Results, Standing, TeamStanding } from "../../core/protocol/messages";
import { modeOf } from "../../core/protocol/modes";
import { Icon } from "../../ui/Icon";
import { Avatar, isolated, Name } from "../Name";
import { pointsFormat } from "../teams/standings";
import { TeamMark, teamName } from "../teams/TeamMark";
import { teamText } from "../teams/text";
import { roomText } from "../text";
import { peopleOnPodium, teamsOnPodium } from "./winners";

const CONFETTI = [..."gy-gygy-ygg-yg"];

/** Tie-breaks still rank a game in which nothing was solved, but nobody has won it. */
export const hasWinner = (standings: Standing[]) => standings.some(({ solved }) => solved > 0);

/** In a game of teams, a team wins. `reader` is told "You win". */
export function whoWon({ standings, teams }: Results, reader = "") {
  const t = roomText().results;
  const [winner, ...level] = standings.filter(({ place }) => place === 1);
  if (!winner || !hasWinner(standings)) return t.nobodySolved;
  const [team, ...levelTeams] = teams?.filter(({ place }) => place === 1) ?? [];
  if (levelTeams.length) return teamText().tie(levelTeams.length + 1);
  if (team?.players.includes(reader)) return teamText().youWin;
  if (team) return teamText().wins(teamName(team.team));
  if (level.length) return t.tie(level.length + 1);
  return winner.player === reader ? t.youWin : t.winner(isolated(winner.name));
}

/** Who won a Knockout of teams, whose headline names only a team. Otherwise nothing. */
export function knockoutWinner({ standings, teams }: Results, settings: GameSettings) {
  const [winner, ...level] = standings.filter(({ place }) => place === 1);
  const applies = modeOf(settings).knocksOut && teams?.length && hasWinner(standings);
  return applies && winner && !level.length ? teamText().lastIn(isolated(winner.name)) : "";
}

interface Step {
  place: number;
  name: string;
  /** The points, short and in full. */
  points: string;
  inFull: string;
  team?: number;
  player?: Standing;
}

/** The first three teams, or without teams the first three players. */
export function steps(results: Results): Step[] {
  const t = roomText();
  const format = pointsFormat(results.teams ?? []);
  const ofTeam = ({ team, place, points: mean }: TeamStanding) => {
    const points = teamText().points(format(mean));
    return { place, name: teamName(team), points, inFull: points, team };
  };
  const ofPlayer = (player: Standing) => {
    const { place, name, points } = player;
    return { place, name, points: t.pts(points), inFull: t.points(points), player };
  };
  const all = [...teamsOnPodium(results).map(ofTeam), ...peopleOnPodium(results).map(ofPlayer)];
  return all.slice(0, 3);
}

/** A step's height is its place, so those who share a place have equal steps. */
export function Podium({ results }: { results: Results }) {
  return (
    <div class="stage">
      <span class="confetti" aria-hidden="true">
        {CONFETTI.map((colour, at) => (
          <i class="pip" data-colour={colour} style={{ "--at": at, "--lag": (at * 5) % 7 }} />
        ))}
      </span>
      <ol class="podium">
        {steps(results).map(({ place, name, points, team, player }) => (
          <li data-place={place} data-team={team}>
            {place === 1 && <Icon name="crown" />}
            {team && <TeamMark team={team} />}
            {player && <Avatar of={player} />}
            {player ? <Name of={player} /> : <span class="name">{name}</span>}
            <div>
              <b>{place}</b> {points}
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
