import { useState } from "preact/hooks";
import { modeOf } from "../../core/protocol/modes";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { useSubmit } from "../../ui/useSubmit";
import { useRoom } from "../context";
import { roomText } from "../text";

/** Held down, it would give up one puzzle after another. */
function ignoreHeldEnter(event: KeyboardEvent) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** `blocked` just after a puzzle closes, so that a double tap does not give up the next one too. */
export function SkipButton({ blocked }: { blocked: boolean }) {
  const t = roomText().play;
  const { room, me, act } = useRoom();
  // The question is about one puzzle, and goes when a guess on its way closes that.
  const [askedAbout, setAskedAbout] = useState<number>();
  const { submit, busy } = useSubmit();
  const { outOn, knocksOut } = modeOf(room.settings);
  const skip = () => submit(() => act({ type: "skip", round: me.round }));

  function onClick(event: MouseEvent) {
    // After a tap, Enter must guess and not skip again.
    if (event.detail) document.querySelector<HTMLElement>(".play input, .word-board")?.focus();
    if (blocked || busy) return;
    if (knocksOut || outOn.includes("skipped")) setAskedAbout(me.round);
    else skip();
  }

  return (
    <>
      <Button
        kind="quiet"
        icon="skip"
        aria-disabled={blocked || busy}
        onClick={onClick}
        onKeyDown={ignoreHeldEnter}
        // Or the place input would lose the focus, and a phone its keyboard.
        onMouseDown={(event) => event.preventDefault()}
      >
        {t.skip}
      </Button>
      {askedAbout === me.round && (
        <Confirm
          action={t.giveUp}
          warning={knocksOut ? t.knockOutWarning : t.giveUpWarning}
          onConfirm={skip}
          onClose={() => setAskedAbout(undefined)}
        />
      )}
    </>
  );
}
