import { changeSettings, settings } from "../../core/settings";
import { useStore } from "../../core/store";
import { KeyboardChoice } from "../../games/word/KeyboardChoice";
import { Switch } from "../../ui/fields";
import { SettingsDialog } from "../../ui/SettingsDialog";
import { dailyWordText } from "./text";

export function GameSettings({ onClose }: { onClose(): void }) {
  const t = dailyWordText();
  return (
    <SettingsDialog onClose={onClose}>
      <Switch
        label={t.hard}
        hint={`${t.hardHint} ${t.hardApplies}`}
        checked={useStore(settings).hard}
        onChange={(hard) => changeSettings({ hard })}
      />
      <KeyboardChoice />
    </SettingsDialog>
  );
}
