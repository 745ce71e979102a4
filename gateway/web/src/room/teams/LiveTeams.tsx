import { useMemo } from "preact/hooks";
import { useRoom } from "../context";
import { useThrottled } from "../play/crowd";
import { linesShown } from "../show/ranks";
import { pointsFormat, teamStandings } from "./standings";
import { TeamMark } from "./TeamMark";
import { TeamTable } from "./TeamTable";
import { teamText } from "./text";

function useLiveTeams() {
  const live = useRoom().ranked;
  const ranked = useThrottled(live, live.length);
  return useMemo(() => teamStandings(ranked.map(({ row }) => row)), [ranked]);
}

/** The teams' standings in a running game. Nothing without teams. */
export function LiveTeams() {
  const teams = useLiveTeams();
  return teams.length ? <TeamTable teams={teams} /> : null;
}

/** For the bar above a phone's board: the player's team, and the teams next to it. */
export function NearbyTeams({ most }: { most: number }) {
  const inRoom = useRoom();
  const { me } = inRoom;
  const teams = linesShown(inRoom, useLiveTeams(), ({ players }) => players.includes(me.player));
  const own = teams.findIndex(({ players }) => players.includes(me.player));
  const first = Math.max(0, Math.min(own - 1, teams.length - most));
  const format = pointsFormat(teams);
  return (
    <span class="nearby-teams">
      {teams.slice(first, first + most).map(({ team, points }, at) => (
        <span key={team} data-team={team} aria-current={first + at === own}>
          {first + at === own && <span class="sr-only">{teamText().yours}</span>}
          <TeamMark team={team} named /> {format(points)}
        </span>
      ))}
    </span>
  );
}
