import type { SettingsProps } from "../../games/game";
import { siteText } from "../../site/text";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import { useRoom } from "../context";
import { possibleDays } from "../lobby/changes";
import { OpenUntil } from "./OpenUntil";
import { lastDayIfEarly } from "./pace";
import { openText } from "./text";

/** Homework or a league, and until when. */
export default function ScheduleSettings({ settings, change }: SettingsProps) {
  const t = openText().setup;
  const { homework, league } = siteText().open.kinds;
  const { playing, act } = useRoom();
  const kind = settings.per_day ? "league" : "homework";
  const last = lastDayIfEarly(settings);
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
      <OpenUntil
        days={settings.days}
        possible={possibleDays(settings)}
        onChange={(days) => change({ days })}
      />
      {kind === "homework" && playing && (
        <div class="row">
          <small class="grow">{t.playingHost}</small>
          <Button onClick={() => act({ type: "set_playing", playing: false })}>{t.lead}</Button>
        </div>
      )}
    </div>
  );
}
