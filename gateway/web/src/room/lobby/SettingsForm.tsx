import type { GameSettings, SettingsChange } from "../../core/protocol/messages";
import { MODE_NAMES, type ModeName, playsTogether } from "../../core/protocol/modes";
import { titles } from "../../core/site";
import type { SettingsProps } from "../../games/game";
import { siteText } from "../../site/text";
import { Choice } from "../../ui/fields";
import { Stepper } from "../../ui/Stepper";
import { useRoom } from "../context";
import { roomText } from "../text";
import { useOptimistic } from "../useOptimistic";
import { MoreOptions } from "./MoreOptions";
import { OwnList } from "./ownList/OwnList";

const MOST_PUZZLES = 50;

/** The settings as they will be once the server has taken the change. */
function changed(settings: GameSettings, { answers, ...part }: SettingsChange): GameSettings {
  const next = { ...settings, ...part };
  if (answers) return { ...next, custom: true, puzzles: answers.length, rounds: answers.length };
  return answers === null || part.game ? { ...next, custom: false } : next;
}

export function SettingsForm() {
  const t = roomText().setup;
  const { modes } = siteText();
  const { room } = useRoom();
  const [settings, ask] = useOptimistic(room.settings);
  function change(part: SettingsChange) {
    ask({ type: "configure", settings: part }, changed(settings, part));
  }
  const part = { settings, change };
  const modeNames = Object.fromEntries(MODE_NAMES.map((mode) => [mode, modes[mode].name]));

  return (
    <>
      <h2>{t.title}</h2>
      <Choice
        label={t.game}
        options={titles}
        value={settings.game}
        onChange={(game) => change({ game })}
      />
      <div class="modes">
        <Choice
          label={t.mode}
          options={modeNames as Record<ModeName, string>}
          value={settings.mode}
          onChange={(mode) => change({ mode })}
        />
        <div class="rules">
          {MODE_NAMES.map((mode) => (
            <small aria-hidden={mode !== settings.mode}>{modes[mode].rule}</small>
          ))}
        </div>
      </div>
      <Length {...part} />
      <OwnList {...part} />
      <MoreOptions {...part} />
    </>
  );
}

function Length({ settings, change }: SettingsProps) {
  const t = roomText().setup;
  const together = playsTogether(settings);
  const number = (name: "puzzles" | "rounds" | "minutes" | "seconds") => ({
    value: settings[name],
    onChange: (value: number) => change({ [name]: value }),
  });
  return (
    <>
      {!settings.custom && (
        <Stepper
          label={together ? t.rounds : t.puzzles[settings.game]}
          min={1}
          max={MOST_PUZZLES}
          {...number(together ? "rounds" : "puzzles")}
        />
      )}
      {together ? (
        <Stepper label={t.seconds} min={10} max={300} step={10} {...number("seconds")} />
      ) : (
        <Stepper label={t.minutes} min={1} max={60} {...number("minutes")} />
      )}
    </>
  );
}
