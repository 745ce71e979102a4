import { useEffect } from "preact/hooks";
import { note } from "../../core/seat/seats";
import type { SettingsProps } from "../../games/game";
import { Choice } from "../../ui/fields";
import { lazy } from "../../ui/lazy";
import { useRoom } from "../context";
import { roomText } from "../text";

const A_WEEK = 7;

const ScheduleSettings = lazy(() => import("../open/ScheduleSettings"));

/** A host's first choice, since it decides which of the others apply. */
export function When({ settings, change }: SettingsProps) {
  const t = roomText().overDays;
  const { seat } = useRoom();
  const { days, per_day, mode } = settings;
  useEffect(() => {
    if (days) note(seat, { overDays: { days, per_day, mode } });
  }, [days, per_day, mode]);
  return (
    <div class="when stack">
      <Choice
        label={t.when}
        options={{ now: t.now, days: t.days }}
        value={settings.days ? "days" : "now"}
        onChange={(when) =>
          change(when === "days" ? (seat.overDays ?? { days: A_WEEK }) : { days: 0 })
        }
      />
      {settings.days > 0 && <ScheduleSettings settings={settings} change={change} />}
    </div>
  );
}
