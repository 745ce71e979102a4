import { MODES } from "../../core/protocol/messages";
import { MODE_NAMES, type ModeName, modeOf, playsTogether } from "../../core/protocol/modes";
import { titles } from "../../core/site";
import type { SettingsProps } from "../../games/game";
import { siteText } from "../../site/text";
import { Choice } from "../../ui/fields";
import { Stepper } from "../../ui/Stepper";
import { ShowPart } from "../show/ShowPart";
import { roomText } from "../text";
import { MOST_PUZZLES, perDayRange } from "./changes";
import { MoreOptions } from "./MoreOptions";
import { OwnList } from "./ownList/OwnList";

export function SettingsForm(part: SettingsProps) {
  const t = roomText();
  const { settings, change } = part;
  return (
    <>
      <h2>{t.setup.title}</h2>
      <Choice
        label={t.setup.game}
        options={titles}
        value={settings.game}
        onChange={(game) => change({ game })}
      />
      <Modes {...part} />
      {settings.per_day ? <PerDay {...part} /> : <Length {...part} />}
      <OwnList {...part} />
      <MoreOptions {...part} />
    </>
  );
}

function Modes({ settings, change }: SettingsProps) {
  const { modes } = siteText();
  const offered = MODE_NAMES.filter((mode) => !settings.days || MODES[mode].staysOpen);
  const names = Object.fromEntries(offered.map((mode) => [mode, modes[mode].name]));
  return (
    <div class="modes">
      <Choice
        label={roomText().setup.mode}
        options={names as Record<ModeName, string>}
        value={settings.mode}
        onChange={(mode) => change({ mode })}
      />
      <div class="rules">
        {offered.map((mode) => (
          <small aria-hidden={mode !== settings.mode}>{modes[mode].rule}</small>
        ))}
      </div>
    </div>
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
      {modeOf(settings).knocksOut && <ShowPart quiet part="rounds" />}
      {together && (
        <Stepper label={t.seconds} min={10} max={300} step={10} {...number("seconds")} />
      )}
      {!together && !settings.days && (
        <Stepper label={t.minutes} min={1} max={60} {...number("minutes")} />
      )}
    </>
  );
}

function PerDay({ settings, change }: SettingsProps) {
  const { setup, overDays: t } = roomText();
  return (
    <div>
      <Stepper
        label={t.perDay[settings.game]}
        {...perDayRange(settings, settings.days)}
        value={settings.per_day}
        onChange={(per_day) => change({ per_day })}
      />
      <small role="status">{t.inAll(setup.count[settings.game](settings.puzzles))}</small>
    </div>
  );
}
