import { useEffect } from "preact/hooks";
import type { RoomView } from "../../core/protocol/messages";
import { announce } from "../../ui/notices";
import { challengeText } from "../challenges/text";
import Verdict from "../challenges/Verdict";
import { useRoom } from "../context";
import { EndButton } from "../EndButton";
import { Invitation } from "../Invitation";
import { PastGamesButton } from "../results/PastGames";
import { LiveTeams } from "../teams/LiveTeams";
import { OwnTeam } from "../teams/OwnTeam";
import { roomText } from "../text";
import { longDate } from "./dates";
import { HeadCounts } from "./HeadCounts";
import { Heading } from "./Heading";
import { kindOfRoom, unlockedIn } from "./kind";
import { MarksSoFar } from "./MarksSoFar";
import { NotStarted } from "./NotStarted";
import { OwnPuzzles } from "./OwnPuzzles";
import { ProgressTable } from "./ProgressTable";
import { doneBy } from "./progress";
import ShareStandings from "./ShareStandings";
import { openText } from "./text";

/** A running open game, for everybody: how long it has left, and who has done how much. */
export default function Overview() {
  const t = openText();
  const { room, isHost, playing, ranked } = useRoom();
  const { lobby } = roomText();
  const leads = isHost && !playing;
  // A class's marks are not for a chat.
  const shared = ranked.length > 0 && kindOfRoom(room) !== "homework" && !room.catch_up;
  return (
    <div class="overview">
      <div class="stack">
        <section class="card stack">
          <Heading />
          {playing ? <OwnState /> : <NextUnlock />}
          <Verdict />
          <OwnTeam />
          {(isHost || !playing) && <HeadCounts />}
          {leads && ranked.length > 0 && <MarksSoFar />}
          <PastGamesButton />
        </section>
        {playing && <OwnPuzzles />}
      </div>
      <section class="card stack">
        <h2>{t.table}</h2>
        {shared && <ShareStandings />}
        <LiveTeams />
        <NotStarted />
        <ProgressTable />
      </section>
      {isHost && (
        <div class="stack">
          <section class="card stack">
            <h2>{room.locked ? lobby.locked : lobby.invite}</h2>
            <Invitation />
          </section>
          <EndButton />
        </div>
      )}
    </div>
  );
}

function NextUnlock() {
  const { room } = useRoom();
  return room.opens_at ? <p>{nextOpens(room, room.opens_at)}</p> : null;
}

/** The last day may have fewer puzzles than the others. */
function nextOpens(room: RoomView, at: number) {
  const { per_day, puzzles } = room.settings;
  return openText().nextOpens(Math.min(per_day, puzzles - unlockedIn(room)), longDate(at));
}

function OwnState() {
  const t = openText();
  const { room, me, rows } = useRoom();

  function words(): [state: string, next: string] {
    if (me.open) return [t.toPlay(unlockedIn(room) - me.round), t.comeBack];
    if (me.opens_at) return [t.upToDate, nextOpens(room, me.opens_at)];
    const own = rows.get(me.player);
    if (own?.undone) return [t.doneOf(doneBy(own), unlockedIn(room)), challengeText().stands];
    return [own?.out ? t.out : t.allDone, t.finalLater];
  }
  const [state, next] = words();
  useEffect(() => void (me.open || announce(`${state}. ${next}`)), [state]);
  return (
    <p class="highlight">
      <b>{state}</b> {next}
    </p>
  );
}
