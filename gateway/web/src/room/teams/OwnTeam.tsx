import { useRoom } from "../context";
import { TeamMark, teamName } from "./TeamMark";
import { teamText } from "./text";

/** Nothing for somebody who has no team. */
export function OwnTeam() {
  const { rows, me } = useRoom();
  const team = rows.get(me.player)?.team;
  if (!team) return null;
  return (
    <p class="own-team" data-team={team} role="status">
      <TeamMark team={team} />
      <span>
        <small>{teamText().yours}</small> <b>{teamName(team)}</b>
      </span>
    </p>
  );
}
