import { AnswerName } from "../room/AnswerName";
import { useRoom } from "../room/context";
import { roomText } from "../room/text";

/** How the last puzzle went, and what the player is waiting for. */
export function Status() {
  const t = roomText();
  const { room, me } = useRoom();
  const { mode, game } = room.settings;
  const last = me.history.at(-1);
  const told = last && last.outcome !== "unplayed" ? last : undefined;

  function waiting() {
    if (me.open || room.phase === "finished") return "";
    if (room.phase === "intermission") return t.play.nextRound;
    return mode === "survival" && last?.outcome !== "solved" ? t.play.out : t.play.waiting;
  }

  // A late joiner, too, is told the answer of the round that just ended.
  const shown = room.phase === "intermission" ? last : told;
  return (
    <div class="grow" role="status">
      {shown ? (
        <p class="verdict" data-outcome={shown.outcome} data-number={me.history.length}>
          {t.outcome(shown)}{" "}
          {shown.answer && (
            <b>
              <AnswerName answer={shown.answer} />
            </b>
          )}
        </p>
      ) : (
        me.open && <p class="muted">{t.play.prompt[game]}</p>
      )}
      <small>{waiting()}</small>
    </div>
  );
}
