import { modeOf } from "../../core/protocol/modes";
import { factsOf, GAMES, isHard } from "../../games";
import { AnswerName } from "../AnswerName";
import { useRoom } from "../context";
import { staysOpen } from "../open/kind";
import { roomText } from "../text";

/** How the last puzzle went, and what the player is waiting for. */
export function Status() {
  const t = roomText();
  const { room, me, rows } = useRoom();
  const { game, language, letters } = room.settings;
  const last = me.history.at(-1);
  const told = last && last.outcome !== "unplayed" ? last : undefined;

  function waiting() {
    if (me.open || room.phase === "finished" || staysOpen(room)) return "";
    if (room.phase === "intermission") return room.ends_at ? t.play.nextRound : t.play.hostsTurn;
    const out = last && modeOf(room.settings).outOn.includes(last.outcome);
    return out ? t.play.out : t.play.waiting;
  }

  // A late joiner, too, is told the answer of the round that just ended.
  const ended = room.phase === "intermission" ? last : told;
  const shown = me.open && me.tries.length ? undefined : ended;
  const answer = shown?.answer && <AnswerName answer={shown.spelling ?? shown.answer} />;
  const prompt = <p class="muted">{t.play.prompt[game]}</p>;

  if (me.open && GAMES[game].labelsPreviousAnswer) {
    return (
      <div class="grow" role="status">
        {shown && (
          <small class="earlier" data-outcome={shown.outcome}>
            {t.play.earlier} {answer && <b>{answer} · </b>}
            {t.outcome(shown)}
          </small>
        )}
        {prompt}
      </div>
    );
  }

  const bonus = rows.get(me.player)?.bonus;
  const notes = [
    bonus && t.speedBonus(bonus),
    waiting(),
    // A length that varies goes with the hint. Here it would seem to be the last answer's.
    ...(me.open ? factsOf({ game, language, letters: Number(letters) || undefined }) : []),
    me.open && isHard(room.settings) && t.setup.hard,
  ];
  return (
    <div class="grow" role="status">
      {shown ? (
        <p
          class="verdict"
          data-outcome={shown.outcome}
          data-number={t.play.numbered(me.history.length)}
        >
          {t.outcome(shown)} {answer && <b>{answer}</b>}
        </p>
      ) : (
        me.open && prompt
      )}
      <small>{notes.filter(Boolean).join(" · ")}</small>
    </div>
  );
}
