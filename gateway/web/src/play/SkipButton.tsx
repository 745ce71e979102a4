import { useState } from "preact/hooks";
import { useRoom } from "../room/context";
import { roomText } from "../room/text";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { useSubmit } from "../ui/useSubmit";

/** `blocked` just after a puzzle closes, so that a double tap does not give up the next one too. */
export function SkipButton({ blocked }: { blocked: boolean }) {
  const t = roomText().play;
  const { room, me, act } = useRoom();
  const [asking, setAsking] = useState(false);
  const { submit } = useSubmit();
  const skip = () => submit(() => act({ type: "skip", round: me.round }));

  function onClick(event: MouseEvent) {
    // After a tap, Enter must guess and not skip again.
    if (event.detail) document.querySelector<HTMLElement>(".play input, .word-board")?.focus();
    if (blocked) return;
    if (room.settings.mode === "survival") setAsking(true);
    else skip();
  }

  return (
    <>
      <Button kind="quiet" icon="skip" aria-disabled={blocked} onClick={onClick}>
        {t.skip}
      </Button>
      {asking && (
        <Confirm
          action={t.giveUp}
          warning={t.giveUpWarning}
          onConfirm={skip}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
