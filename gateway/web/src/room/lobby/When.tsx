import type { SettingsProps } from "../../games/game";
import { Choice } from "../../ui/fields";
import { lazy } from "../../ui/lazy";
import { roomText } from "../text";

const A_WEEK = 7;

const ScheduleSettings = lazy(() => import("../open/ScheduleSettings"));

/** A host's first choice, since it decides which of the others apply. */
export function When({ settings, change }: SettingsProps) {
  const t = roomText().overDays;
  return (
    <div class="when stack">
      <Choice
        label={t.when}
        options={{ now: t.now, days: t.days }}
        value={settings.days ? "days" : "now"}
        onChange={(when) => change({ days: when === "days" ? A_WEEK : 0 })}
      />
      {settings.days > 0 && <ScheduleSettings settings={settings} change={change} />}
    </div>
  );
}
