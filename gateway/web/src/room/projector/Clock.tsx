import { feedback } from "../../core/feedback";
import { playsTogether } from "../../core/protocol/modes";
import { Button } from "../../ui/Button";
import { useRoom } from "../context";
import { Timer } from "../play/Timer";
import { useChange, useSecondsLeft } from "../timing";
import { projectorText } from "./text";
import { useClicker } from "./useClicker";
import { useLead } from "./useLead";

const TICKING_SECONDS = 5;

/** The time left, and for the host a button that adds some. */
export function Clock() {
  const t = projectorText();
  const { room, me } = useRoom();
  const lead = useLead();
  const left = useSecondsLeft();
  // Timer ticks by itself for a reader who has a puzzle open.
  useChange(left, () => left > 0 && left <= TICKING_SECONDS && !me.open && feedback("tick"));
  // Space must not press the button that was last clicked, and add time again.
  useClicker(() => {});
  const seconds = playsTogether(room.settings) ? 30 : 60;
  return (
    <div class="clock">
      {lead && (
        <Button icon="plus" onClick={() => lead({ type: "add_time", seconds })}>
          <span class="sr-only">{t.addTime}</span> {t.seconds(seconds)}
        </Button>
      )}
      <Timer />
    </div>
  );
}
