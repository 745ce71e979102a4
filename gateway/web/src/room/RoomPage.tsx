import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useTitle } from "../core/router";
import { codeProblem, passInLink, readCode } from "../core/seat/code";
import { keepSeat, seatIn } from "../core/seat/seats";
import { errorText } from "../core/text";
import { NotFound } from "../site/DeadEnd";
import { lazy } from "../ui/lazy";
import { Join } from "./Join";
import { Seated } from "./Seated";
import { roomText } from "./text";

const Redeem = lazy(() => import("./passes/Redeem"));

/** `/r/CODE`, or with `projector` a screen that watches from a seat of its own. */
export default function RoomPage({ typed, projector }: { typed: string; projector: boolean }) {
  const t = roomText();
  const code = readCode(typed);
  const [seat, setSeat] = useState(() => seatIn(code, projector));
  const [visit, setVisit] = useState(0);
  // Empty while one is still to be typed.
  const [pass, setPass] = useState(() => passInLink(location.hash));
  useEffect(() => {
    // A link to the page that is open already loads nothing.
    const follow = () => setPass((before) => passInLink(location.hash) ?? before);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useTitle(t.room(code));
  useLayoutEffect(() => seat && keepSeat(seat), [seat]);

  const problem = codeProblem(code);
  if (problem) {
    return <NotFound title={t.closed.noRoom} advice={errorText({ code: problem })} />;
  }
  if (pass !== undefined && !projector) {
    return <Redeem key={pass} code={code} offered={pass} onDone={startOver} />;
  }
  if (!seat) {
    return <Join code={code} projector={projector} onSeat={setSeat} onPass={() => setPass("")} />;
  }

  function startOver() {
    setPass(undefined);
    setSeat(seatIn(code, projector));
    setVisit(visit + 1);
  }
  return <Seated key={visit} seat={seat} startOver={startOver} />;
}
