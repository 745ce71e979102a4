import { changeSettings, settings } from "../../core/settings";
import { useStore } from "../../core/store";
import { UnitChoice } from "../../games/geo/UnitChoice";
import { Switch } from "../../ui/fields";
import { SettingsDialog } from "../../ui/SettingsDialog";
import { withChallengeRestored } from "./format";
import { changeSave } from "./saves";
import { worldleText } from "./text";

const CHALLENGES = { hide: "hidden", rotate: "rotated" } as const;

function change(name: keyof typeof CHALLENGES, on: boolean) {
  changeSettings({ [name]: on });
  if (on) changeSave((save) => withChallengeRestored(save, CHALLENGES[name]));
}

export function GameSettings({ onClose }: { onClose(): void }) {
  const t = worldleText();
  const current = useStore(settings);
  return (
    <SettingsDialog onClose={onClose}>
      <UnitChoice />
      {(["hide", "rotate"] as const).map((name) => (
        <Switch
          label={t.harder[name]}
          hint={t.harderHints[name]}
          checked={current[name]}
          onChange={(on) => change(name, on)}
        />
      ))}
      <small>{t.harderApplies}</small>
    </SettingsDialog>
  );
}
