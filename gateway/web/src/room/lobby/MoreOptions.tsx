import { useKeptFlag } from "../../core/router";
import { GAMES } from "../../games";
import type { SettingsProps } from "../../games/game";
import { Switch } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { useRoom } from "../context";
import { ShowPart } from "../show/ShowPart";
import { TeamsChoice } from "../teams/TeamsChoice";
import { roomText } from "../text";
import { chosenOptions } from "./GameSummary";
import { mayBeUnchecked } from "./ownList/chosenList";

export const BotSettings = lazy(() => import("../bots/BotSettings"));

/** The settings that most hosts leave alone. Folded, it still names those that are on. */
export function MoreOptions({ settings, change }: SettingsProps) {
  const t = roomText().setup;
  const { alone, seat } = useRoom();
  const [unfolded, setUnfolded] = useKeptFlag("more options");
  const { draw, Settings, hasHardMode } = GAMES[settings.game];
  const part = { settings, change };
  const chosen = [...chosenOptions(settings), ...(settings.names === "generated" ? [t.names] : [])];
  return (
    <>
      <button
        type="button"
        class="button quiet more-options"
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      >
        <span class="grow">
          {t.more}
          {!unfolded && chosen.length > 0 && <small>{chosen.join(" · ")}</small>}
        </span>
        <Icon name="chevron" />
      </button>
      {unfolded && (
        <>
          {draw && !settings.custom && <draw.Settings {...part} />}
          {Settings && <Settings {...part} />}
          {mayBeUnchecked(seat, settings) && <small>{t.unchecked}</small>}
          {hasHardMode && (
            <Switch
              label={t.hard}
              hint={t.hardHint}
              checked={settings.hard}
              onChange={(hard) => change({ hard })}
            />
          )}
          {!alone && <ForGroups {...part} />}
          {!alone && !settings.days && <BotSettings />}
        </>
      )}
    </>
  );
}

function ForGroups({ settings, change }: SettingsProps) {
  const t = roomText().setup;
  return (
    <>
      <TeamsChoice settings={settings} change={change} />
      <Switch
        label={t.reveal}
        hint={t.revealHint}
        checked={settings.reveal === "end"}
        onChange={(on) => change({ reveal: on ? "end" : "each" })}
      />
      <Switch
        label={t.names}
        hint={t.namesHint}
        checked={settings.names === "generated"}
        onChange={(on) => change({ names: on ? "generated" : "typed" })}
      />
      <ShowPart part="options" />
    </>
  );
}
