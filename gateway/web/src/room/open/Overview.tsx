import { useEffect } from "preact/hooks";
import { siteText } from "../../site/text";
import { announce } from "../../ui/notices";
import { useRoom } from "../context";
import { EndButton } from "../EndButton";
import { Invitation } from "../Invitation";
import { PastGamesButton } from "../results/PastGames";
import { roomText } from "../text";
import { longDate } from "./dates";
import { HeadCounts } from "./HeadCounts";
import { unlockedIn } from "./kind";
import { MarksSoFar } from "./MarksSoFar";
import { OwnPuzzles } from "./OwnPuzzles";
import { ProgressTable } from "./ProgressTable";
import { headingOf } from "./progress";
import ShareStandings from "./ShareStandings";
import { openText } from "./text";
import { useNow } from "./useNow";

/** A running open game, for everybody: how long it has left, and who has done how much. */
export default function Overview() {
  const t = openText();
  const { room, isHost, playing, ranked } = useRoom();
  const { lobby } = roomText();
  const now = useNow();
  const leads = isHost && !playing;
  return (
    <div class="overview">
      <div class="stack">
        <section class="card stack">
          <h2>
            {headingOf(room, now)}
            {room.ends_at && <small>{siteText().open.until(longDate(room.ends_at))}</small>}
          </h2>
          {playing ? <OwnState /> : <NextUnlock />}
          {(isHost || !playing) && <HeadCounts />}
          {leads && <MarksSoFar />}
          <PastGamesButton />
        </section>
        {playing && <OwnPuzzles />}
        {isHost && (
          <section class="card stack">
            <h2>{room.locked ? lobby.locked : lobby.invite}</h2>
            <Invitation />
          </section>
        )}
      </div>
      <div class="stack">
        <section class="card stack">
          <h2>{t.table}</h2>
          <ProgressTable />
          {ranked.length > 0 && <ShareStandings />}
        </section>
        <EndButton />
      </div>
    </div>
  );
}

function NextUnlock() {
  const { opens_at, settings } = useRoom().room;
  return opens_at ? <p>{openText().nextOpens(settings.per_day, longDate(opens_at))}</p> : null;
}

function OwnState() {
  const t = openText();
  const { room, me, rows } = useRoom();

  function words(): [state: string, next: string] {
    if (me.open) return [t.toPlay(unlockedIn(room) - me.round), t.comeBack];
    if (me.opens_at) return [t.upToDate, t.nextOpens(room.settings.per_day, longDate(me.opens_at))];
    return [rows.get(me.player)?.out ? t.out : t.allDone, t.finalLater];
  }
  const [state, next] = words();
  useEffect(() => void (me.open || announce(`${state}. ${next}`)), [state]);
  return (
    <p class="highlight">
      <b>{state}</b> {next}
    </p>
  );
}
