import { dayMs } from "../../core/site";
import type { SettingsProps } from "../../games/game";
import { siteText } from "../../site/text";
import { Button } from "../../ui/Button";
import { Choice, Select } from "../../ui/fields";
import { useRoom } from "../context";
import { possibleDays } from "../lobby/changes";
import { weekdayDate } from "./dates";
import { lastDayIfEarly } from "./pace";
import { openText } from "./text";
import { useNow } from "./useNow";

/** Homework or a league, and until when. */
export default function ScheduleSettings({ settings, change }: SettingsProps) {
  const t = openText().setup;
  const { homework, league } = siteText().open.kinds;
  const { playing, act } = useRoom();
  const now = useNow();
  const kind = settings.per_day ? "league" : "homework";
  const last = lastDayIfEarly(settings);
  // No time of day: it is not known until the host starts.
  const dates = possibleDays(settings).map((days) => [`${days}`, weekdayDate(now + days * dayMs)]);
  return (
    <div class="schedule card">
      <div class="modes">
        <Choice
          label={t.kind}
          options={{ homework, league }}
          value={kind}
          onChange={(chosen) => change({ per_day: chosen === "league" ? 1 : 0 })}
        />
        <div class="rules">
          <small aria-hidden={kind !== "homework"}>{t.homework}</small>
          <small aria-hidden={kind !== "league"}>
            {last ? t.shortLeague(last, settings.days) : t.league}
          </small>
        </div>
      </div>
      <div>
        <Select
          label={t.until}
          options={Object.fromEntries(dates)}
          value={`${settings.days}`}
          onChange={(days) => change({ days: Number(days) })}
        />
        <small>{t.fromStart(settings.days)}</small>
      </div>
      {kind === "homework" && playing && (
        <div class="row">
          <small class="grow">{t.playingHost}</small>
          <Button onClick={() => act({ type: "set_playing", playing: false })}>{t.lead}</Button>
        </div>
      )}
    </div>
  );
}
