import { useEffect } from "preact/hooks";
import { feedback } from "../../core/feedback";
import { modeOf } from "../../core/protocol/modes";
import { announce } from "../../ui/notices";
import { AnswerName } from "../AnswerName";
import { useRoom } from "../context";
import { isolated } from "../Name";
import { roomText } from "../text";
import { outInRound, playersLeft } from "./field";
import { NextButton } from "./HostControls";
import { hidesRanks } from "./ranks";
import { showText } from "./text";

const NAMED_AT_MOST = 3;

/** The round that has just closed, and what it meant for the reader. */
export function Recap() {
  const t = showText();
  const inRoom = useRoom();
  const { room, me, rows, ranked, alone } = inRoom;
  const { recap } = room;
  const own = rows.get(me.player);
  const gone = ranked.filter(({ row }) => outInRound(room, row) === room.round);
  const wentOut = gone.some(({ row }) => row === own);
  // The rows come a moment after the phase, and until then nobody has survived this round.
  const counted =
    modeOf(room.settings).knocksOut && ranked.some(({ row }) => row.points > (room.round ?? 0));
  const through = counted && own?.playing && !own.out;
  const fate = wentOut ? t.youAreOut : through ? t.youAreThrough : "";
  useEffect(() => {
    if (fate) announce(`${fate} ${playersLeft(inRoom)}`);
    if (wentOut) feedback("lose");
  }, [fate]);

  const solved = me.history.at(-1)?.outcome === "solved";
  const rounds = own?.points ?? 0;
  // After no round the text invites to cheer, but a solo game is about to end.
  const consolation = solved ? t.outdone : (rounds > 0 || !alone) && t.survived(rounds);
  const named = gone.length <= NAMED_AT_MOST && !hidesRanks(inRoom);
  const whoWent = !gone.length
    ? t.nobodyOut
    : named
      ? t.outNames(gone.map(({ row }) => isolated(row.name)).join(", "))
      : t.outCount(gone.length);
  return (
    <div class={wentOut ? "recap went-out" : "recap"}>
      {fate && (
        <p class="fate">
          <b>{fate}</b> {wentOut && consolation && <span>{consolation}</span>}
        </p>
      )}
      {recap?.answer && (
        <p class="recap-answer">
          <small>{t.answer}</small> <AnswerName answer={recap.spelling ?? recap.answer} />
        </p>
      )}
      <ul class="facts">
        {recap && !alone && <li>{t.solved(recap.solved, recap.players)}</li>}
        {counted && <li>{whoWent}</li>}
      </ul>
      {recap && !recap.answer && <small>{roomText().setup.reveal}</small>}
      <NextButton />
    </div>
  );
}
