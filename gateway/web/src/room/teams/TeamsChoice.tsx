import type { SettingsChange } from "../../core/protocol/messages";
import type { SettingsProps } from "../../games/game";
import { Select } from "../../ui/fields";
import { MOST_TEAMS, teamsUpTo } from "./TeamMark";
import { teamText } from "./text";

export function TeamsChoice({ settings, change }: SettingsProps) {
  const t = teamText();
  const counts = teamsUpTo(MOST_TEAMS).slice(1);
  const options = Object.fromEntries([[0, t.off], ...counts.map((n) => [n, t.count(n)])]);
  return (
    <Select
      label={t.title}
      options={options}
      value={`${settings.teams}`}
      onChange={(count) => change({ teams: Number(count) as SettingsChange["teams"] })}
    />
  );
}
