import { ClueView } from "../../games/geo/ClueView";
import { Hint } from "../../games/Hint";
import { Tiles } from "../../games/word/Tiles";
import { useRoom } from "../context";
import { outInRound } from "./field";
import { AddTimeButton } from "./HostControls";
import { Recap } from "./Recap";
import { showText } from "./text";

/** For those who do not play: why not, and the puzzle that all are on or the one just closed. */
export function Watching() {
  const t = showText();
  const { room, me, rows } = useRoom();
  const survived = outInRound(room, rows.get(me.player));
  return (
    <div class="watching">
      {survived !== undefined && (
        <p>
          <b>{t.youAreOut}</b> {t.survived(survived)}
        </p>
      )}
      {me.plays_next && <p>{t.playsNext}</p>}
      {room.phase === "intermission" && <Recap />}
      {me.letters && (
        <div role="img" aria-label={t.letters(me.letters)}>
          <Tiles letters={me.letters} />
        </div>
      )}
      <ClueView clue={me.clue} shape={me.shape} />
      <Hint text={me.hint} />
      <AddTimeButton />
    </div>
  );
}
