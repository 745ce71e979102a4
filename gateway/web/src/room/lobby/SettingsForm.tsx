import { useRef } from "preact/hooks";
import { MODES, type SettingsChange } from "../../core/protocol/messages";
import { MODE_NAMES, type ModeName, playsTogether } from "../../core/protocol/modes";
import { titles } from "../../core/site";
import type { SettingsProps } from "../../games/game";
import { siteText } from "../../site/text";
import { Choice } from "../../ui/fields";
import { lazy } from "../../ui/lazy";
import { Stepper } from "../../ui/Stepper";
import { useRoom } from "../context";
import { roomText } from "../text";
import { useOptimistic } from "../useOptimistic";
import { changed, completed, MOST_PUZZLES, perDayRange } from "./changes";
import { MoreOptions } from "./MoreOptions";
import { OwnList } from "./ownList/OwnList";

const A_WEEK = 7;

const ScheduleSettings = lazy(() => import("../open/ScheduleSettings"));

export function SettingsForm() {
  const t = roomText();
  const { room, alone } = useRoom();
  const [settings, ask] = useOptimistic(room.settings);
  // A league sets the number of puzzles, and a host who only looked at it gets theirs back.
  const chosenPuzzles = useRef(settings.puzzles);
  if (!settings.per_day && !settings.custom) chosenPuzzles.current = settings.puzzles;

  function change(wanted: SettingsChange) {
    const part = completed(settings, wanted);
    if (settings.per_day && !changed(settings, part).per_day) part.puzzles = chosenPuzzles.current;
    ask({ type: "configure", settings: part }, changed(settings, part));
  }
  const part = { settings, change };

  return (
    <>
      <h2>{t.setup.title}</h2>
      {!alone && (
        <div class="when">
          <Choice
            label={t.overDays.when}
            options={{ now: t.overDays.now, days: t.overDays.days }}
            value={settings.days ? "days" : "now"}
            onChange={(when) => change({ days: when === "days" ? A_WEEK : 0 })}
          />
        </div>
      )}
      {settings.days > 0 && <ScheduleSettings {...part} />}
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
