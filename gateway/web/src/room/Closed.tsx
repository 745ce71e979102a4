import { useLayoutEffect, useState } from "preact/hooks";
import { lookUpSeat } from "../core/seat/lookUp";
import { expiredAt, forgetSeat, note, type Seat } from "../core/seat/seats";
import { coreText } from "../core/text";
import { DeadEnd } from "../site/DeadEnd";
import { Button } from "../ui/Button";
import { Waiting } from "../ui/Waiting";
import { longDate } from "./open/dates";
import { roomText } from "./text";

const BAD_TOKEN = 4401;
const REMOVED = 4403;
const NO_SUCH_ROOM = 4404;
const SEAT_TAKEN = 4409;

/** After a close that forbids reconnecting. */
export function Closed({ code, seat, startOver }: { code: number; seat: Seat; startOver(): void }) {
  const t = roomText().closed;
  // A second tab and a pass close the socket alike, but only a pass ends the token.
  const [moved, setMoved] = useState(code === SEAT_TAKEN ? undefined : false);
  useLayoutEffect(() => {
    if (code !== SEAT_TAKEN) return;
    lookUpSeat(seat).then(
      (summary) => {
        if (!summary) forgetSeat(seat);
        setMoved(!summary);
      },
      () => setMoved(false),
    );
  }, []);
  useLayoutEffect(() => {
    // A backup may bring an open room back, and nothing could replace its token.
    if (code === NO_SUCH_ROOM && seat.open) note(seat, { gone: true });
    else if ([BAD_TOKEN, REMOVED, NO_SUCH_ROOM].includes(code)) forgetSeat(seat);
  }, []);
  if (moved === undefined) {
    return (
      <main class="alone column">
        <Waiting>{coreText().loading}</Waiting>
      </main>
    );
  }
  const expiry = expiredAt(seat);
  const screens: Record<number, [title: string, advice: string, action?: string]> = {
    [BAD_TOKEN]: [t.out, seat.left ? t.left : t.movedOrGone, t.joinAgain],
    [REMOVED]: [t.out, seat.left ? t.left : t.removed, t.joinAgain],
    [NO_SUCH_ROOM]: [t.expiredTitle, expiry ? t.expiredOn(longDate(expiry)) : t.expired],
    [SEAT_TAKEN]: moved ? [t.moved, t.movedAdvice] : [t.elsewhere, t.elsewhereAdvice, t.playHere],
  };
  const [title, advice, action] = screens[code] ?? [t.refused, t.badOrigin, coreText().retry];
  return (
    <DeadEnd title={title} advice={advice}>
      {action && (
        <Button kind="primary" onClick={startOver}>
          {action}
        </Button>
      )}
    </DeadEnd>
  );
}
