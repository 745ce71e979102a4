import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CommandBody, Connection } from "../core/connection/connection";
import { type RoomState, rank } from "../core/connection/state";
import { useConnection } from "../core/connection/useConnection";
import { useBack } from "../core/dialogs";
import { useKeptFlag } from "../core/router";
import { note, noteDays, type Seat } from "../core/seat/seats";
import { useStore } from "../core/store";
import { errorText } from "../core/text";
import { useWakeLock } from "../core/useWakeLock";
import { lazy } from "../ui/lazy";
import { clearNotices, toast } from "../ui/notices";
import { TopBar } from "../ui/TopBar";
import { Waiting } from "../ui/Waiting";
import { Closed } from "./Closed";
import { ConnectionNote } from "./ConnectionNote";
import { type InRoom, RoomContext } from "./context";
import { useLettersBack, useListMatch } from "./lobby/ownList/useLettersBack";
import { staysOpen } from "./open/kind";
import { useRemote } from "./remote";
import { useReplay } from "./report/replay";
import { Screen } from "./Screen";
import { roomText } from "./text";
import { useRoomNotices } from "./useRoomNotices";
import { useSolo } from "./useSolo";

const Projector = lazy(() => import("./projector/Projector"));

export function Seated({ seat, startOver }: { seat: Seat; startOver(): void }) {
  const t = roomText();
  const connection = useConnection(seat.code, seat.token);
  const state = useStore(connection.state);
  const status = useStore(connection.status);

  if (typeof status === "number") return <Closed code={status} seat={seat} startOver={startOver} />;
  if (!state) {
    return (
      <>
        <TopBar title={t.room(seat.code)} />
        <main class="alone column">
          <Waiting>{status === "blocked" ? t.blocked : t.connecting}</Waiting>
        </main>
      </>
    );
  }
  return (
    <>
      <Room {...{ connection, seat, state }} />
      <ConnectionNote connection={connection} />
    </>
  );
}

/** A seat that the first release saved has no note of it. The server then decides alone. */
function firstMatchOf({ firstMatch = 1 }: Seat, { room, me }: RoomState) {
  const missedIt =
    room.phase === "finished" &&
    !room.results?.standings.some(({ player }) => player === me.player);
  return firstMatch ?? room.match + Number(missedIt);
}

function Room(props: { connection: Connection; seat: Seat; state: RoomState }) {
  const { connection, seat, state } = props;
  const { room, me, rows } = state;
  // Kept over a reload, or a reload would show the teacher's own board on the projector.
  const [projecting, setProjecting] = useKeptFlag("projecting");
  const projector = projecting || seat.purpose === "projector";
  const isHost = room.host === me.player;
  const people = [...rows.values()].filter((row) => !row.bot).length;
  const alone =
    (seat.purpose === "solo" || !!room.solo) && isHost && people <= 1 && !staysOpen(room);
  const [choosing, setChoosing] = useState(seat.choosing ?? false);
  const [firstMatch] = useState(() => firstMatchOf(seat, state));
  const lastClue = useRef<InRoom["lastClue"]>();
  if (me.clue || me.shape || me.letters) lastClue.current = { ...me, match: room.match };

  const inRoom: InRoom = {
    ...state,
    lastClue: lastClue.current,
    connection,
    seat,
    isHost,
    alone,
    choosing,
    setChoosing(on) {
      note(seat, { choosing: on });
      setChoosing(on);
    },
    projector,
    firstMatch: isHost ? 1 : firstMatch,
    ranked: useMemo(() => rank(rows.values()), [rows]),
    // Rows can come late, and a watcher may never get one.
    playing: rows.get(me.player)?.playing ?? (me.open || me.history.length > 0 || seat.playing),
    act: (command: CommandBody) =>
      connection.send(command).then(
        () => true,
        (error) => {
          toast(errorText(error));
          return false;
        },
      ),
    setProjecting,
  };

  useWakeLock(projector || (staysOpen(room) ? me.open : room.phase !== "finished"));
  useEffect(() => note(seat, { left: false, gone: false, firstMatch }), []);
  const { days } = room.settings;
  useEffect(() => noteDays(seat, { ...room, days }), [days, room.phase, room.ends_at]);
  // What a host who plays was last told may hold the answer.
  useLayoutEffect(() => void (projecting && clearNotices()), [projecting]);
  useBack(projecting, () => setProjecting(false));
  useRemote(inRoom);
  useRoomNotices(inRoom);
  // First, so that a solo room has its settings before it starts.
  useLettersBack(inRoom);
  useListMatch(inRoom);
  useReplay(inRoom);
  useSolo(inRoom);

  return (
    <RoomContext.Provider value={inRoom}>
      {projector ? <Projector /> : <Screen />}
    </RoomContext.Provider>
  );
}
