import { Button } from "../../ui/Button";
import { useSubmit } from "../../ui/useSubmit";
import { Waiting } from "../../ui/Waiting";
import { useRoom } from "../context";
import { isAway, kindOfRoom } from "../open/kind";
import { roomText } from "../text";
import { useAfter } from "../timing";
import { ListGone } from "./ownList/ListGone";

/** A shorter absence of the host, such as a reload, is not shown. */
const RELOAD_MS = 2000;

/** The host's button to start or play again. Everybody else is told what they are waiting for. */
export function HostButton({ type }: { type: "start" | "rematch" }) {
  const t = roomText();
  const { room, rows, isHost, alone, setChoosing, act } = useRoom();
  const { submit, busy } = useSubmit();
  const host = rows.get(room.host ?? "");
  const hostAway = useAfter(!!host && isAway(room, host), RELOAD_MS);
  const kind = kindOfRoom(room);
  if (!isHost) {
    const waiting = kind && type === "start" ? t.overDays.waiting : t.waitingFor[type];
    return (
      <Waiting>{hostAway ? t.hostAway[host?.playing ? "player" : "leader"] : waiting}</Waiting>
    );
  }

  const { start, nextWeek, nextSeason } = t.overDays;
  const isWeek = room.settings.days >= 5 && room.settings.days <= 7;
  const labels = {
    homework: { start: start.homework, rematch: t.rematch },
    league: { start: start.league, rematch: isWeek ? nextWeek : nextSeason },
    challenge: t,
    catchUp: t,
  };
  function press() {
    // A solo game would start at once, with random puzzles in place of the list.
    if (type === "rematch" && alone && room.settings.custom) setChoosing(true);
    submit(() => act({ type }));
  }
  return (
    <>
      {type === "start" && <ListGone />}
      <Button kind="primary" icon="play" aria-busy={busy} onClick={press}>
        {(kind ? labels[kind] : t)[type]}
      </Button>
    </>
  );
}
