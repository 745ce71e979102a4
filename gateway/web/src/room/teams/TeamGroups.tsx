import type { ComponentChildren } from "preact";
import type { Row } from "../../core/protocol/messages";
import { useRoom } from "../context";
import { roomText } from "../text";
import { TeamMark, teamName, teamsUpTo } from "./TeamMark";
import { teamText } from "./text";

interface Props {
  rows: Row[];
  list(members: Row[], label: string): ComponentChildren;
}

/** A card for each team, empty ones too, with what `list` makes of its members. */
export function TeamGroups({ rows, list }: Props) {
  const count = useRoom().room.settings.teams;
  return (
    <div class="team-groups">
      {teamsUpTo(count).map((team) => {
        const members = rows.filter((row) => row.team === team);
        return (
          <div key={team} data-team={team}>
            <h3>
              <TeamMark team={team} />
              <span class="grow">{teamName(team)}</span>
              <small>
                {members.length ? roomText().players(members.length) : teamText().empty}
              </small>
            </h3>
            {members.length > 0 && list(members, teamName(team))}
          </div>
        );
      })}
    </div>
  );
}
