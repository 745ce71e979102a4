import { playsTogether } from "../../core/protocol/modes";
import type { SettingsProps } from "../../games/game";
import { Switch } from "../../ui/fields";
import { roomText } from "../text";
import { showText } from "./text";

export function AdvanceSwitch({ settings, change }: SettingsProps) {
  if (!playsTogether(settings)) return null;
  return (
    <Switch
      label={roomText().setup.advance}
      hint={showText().advanceHint}
      checked={settings.advance === "host"}
      onChange={(on) => change({ advance: on ? "host" : "auto" })}
    />
  );
}

/** The settings that a host can also change during a game. */
export function DisplaySwitches({ settings, change }: SettingsProps) {
  const t = showText();
  return (
    <>
      <Switch
        label={roomText().setup.ranks}
        hint={t.ranksHint}
        checked={settings.ranks === "top"}
        onChange={(on) => change({ ranks: on ? "top" : "all" })}
      />
      {!settings.days && (
        <Switch
          label={t.reactions}
          hint={t.reactionsHint}
          checked={settings.reactions}
          onChange={(reactions) => change({ reactions })}
        />
      )}
    </>
  );
}
