import type { ComponentChildren } from "preact";
import { feedback } from "../core/feedback";
import { LANGUAGES } from "../core/i18n/language";
import { changeSettings, settings } from "../core/settings";
import { useStore } from "../core/store";
import { coreText } from "../core/text";
import { Dialog } from "./Dialog";
import { Choice, Select, Switch } from "./fields";

const SWITCHES = ["contrast", "reducedMotion", "sound", "vibration"] as const;

/** `children` are a game's own settings, shown first. */
export function SettingsDialog(props: { onClose(): void; children?: ComponentChildren }) {
  const t = coreText().settings;
  const current = useStore(settings);
  return (
    <Dialog title={t.title} onClose={props.onClose}>
      {props.children}
      <Select
        label={t.language}
        options={LANGUAGES}
        value={current.language}
        onChange={(language) => changeSettings({ language })}
      />
      <Choice
        label={t.theme}
        options={t.themes}
        value={current.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      {SWITCHES.map((name) => (
        <Switch
          label={t[name]}
          checked={current[name]}
          onChange={(on) => {
            changeSettings({ [name]: on });
            if (on && (name === "sound" || name === "vibration")) feedback("guess");
          }}
        />
      ))}
    </Dialog>
  );
}
