import { feedback } from "../../core/feedback";
import { playsTogether } from "../../core/protocol/modes";
import { announce } from "../../ui/notices";
import { useRoom } from "../context";
import { roomText } from "../text";
import { useChange, useSecondsLeft } from "../timing";
import { clockFace } from "./progress";

const URGENT_SECONDS = 10;
const WARNINGS = [URGENT_SECONDS, 30, 60];

export function Timer() {
  const t = roomText().play;
  const { room, me } = useRoom();
  const { seconds, minutes } = room.settings;
  const left = useSecondsLeft();
  const running = room.phase === "playing";
  const share = running ? left / (playsTogether(room.settings) ? seconds : minutes * 60) : 0;

  useChange(left, (before) => {
    if (!running || !left) return;
    if (WARNINGS.some((at) => before > at && left <= at)) announce(t.secondsLeft(left));
    if (me.open && left <= 5) feedback("tick");
  });

  return (
    <div
      class={running && left <= URGENT_SECONDS ? "timer urgent" : "timer"}
      role="timer"
      aria-label={running ? t.timeLeft : t.nextRound}
      style={{ "--share": share }}
    >
      {room.ends_at === null ? "–" : clockFace(left)}
    </div>
  );
}
