import { useLayoutEffect, useState } from "preact/hooks";
import { useTitle } from "../core/router";
import { codeProblem, readCode } from "../core/seat/code";
import { keepSeat, seatIn } from "../core/seat/seats";
import { errorText } from "../core/text";
import { NotFound } from "../site/DeadEnd";
import { Join } from "./Join";
import { Seated } from "./Seated";
import { roomText } from "./text";

/** `/r/CODE`, or with `projector` a screen that watches from a seat of its own. */
export default function RoomPage({ typed, projector }: { typed: string; projector: boolean }) {
  const t = roomText();
  const code = readCode(typed);
  const [seat, setSeat] = useState(() => seatIn(code, projector));
  const [visit, setVisit] = useState(0);
  useTitle(t.room(code));
  useLayoutEffect(() => seat && keepSeat(seat), [seat]);

  const problem = codeProblem(code);
  if (problem) {
    return <NotFound title={t.closed.noRoom} advice={errorText({ code: problem })} />;
  }
  if (!seat) return <Join code={code} projector={projector} onSeat={setSeat} />;

  function startOver() {
    setSeat(seatIn(code, projector));
    setVisit(visit + 1);
  }
  return <Seated key={visit} seat={seat} startOver={startOver} />;
}
