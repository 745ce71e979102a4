import { useState } from "preact/hooks";
import { navigate } from "../core/router";
import { forgetSeat, note } from "../core/seat/seats";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { isRunning, useRoom } from "./context";
import { staysOpen } from "./open/kind";
import { roomText } from "./text";

/** Stepping out keeps the seat, so without a connection the page leaves after this long. */
const STEP_OUT_MS = 1500;

/** In mid-game the seat is kept, or leaving would wipe a bad score and give a second go. */
export function LeaveButton() {
  const t = roomText().menu;
  const { room, seat, connection, playing, isHost, alone, ranked, me, act } = useRoom();
  const [asking, setAsking] = useState(false);
  const keepsSeat = isRunning(room) && (playing || isHost);
  const hasHeir =
    isHost && ranked.some(({ row }) => row.player !== me.player && row.connected && !row.bot);

  async function stepOut() {
    note(seat, { left: true });
    const heard = connection.send({ type: "step_out" }).catch(() => {});
    await Promise.race([heard, new Promise((giveUp) => setTimeout(giveUp, STEP_OUT_MS))]);
    navigate("/");
  }

  function leave() {
    note(seat, { left: true });
    const goHome = () => {
      stopWatching();
      forgetSeat(seat);
      navigate("/");
    };
    // The server may close the socket before its reply is read.
    const stopWatching = connection.status.subscribe((now) => typeof now === "number" && goHome());
    act({ type: "leave" }).then((taken) => (taken ? goHome() : stopWatching()));
  }

  // Nobody waits for anybody in an open room, so the room is not told.
  const stop = staysOpen(room) && (
    <Button onClick={() => navigate("/")}>{roomText().overDays.stop}</Button>
  );
  if (stop && keepsSeat) return stop;

  const warnings = [
    keepsSeat ? playing && t.warnings.stepOut : t.warnings.leave,
    isHost && !alone && (room.match > 1 || room.phase !== "lobby") && t.warnings.pastGames,
    hasHeir && t.warnings.asHost,
  ];
  return (
    <>
      {stop}
      <Button onClick={() => setAsking(true)}>{t.leave}</Button>
      {asking && (
        <Confirm
          action={t.leave}
          warning={warnings.filter(Boolean).join(" ")}
          onConfirm={keepsSeat ? stepOut : leave}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
