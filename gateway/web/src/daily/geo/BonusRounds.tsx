import { useState } from "preact/hooks";
import type { Answer } from "../../core/protocol/messages";
import type { Places } from "../../games/geo/places";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { BonusQuestion } from "./BonusQuestion";
import type { BonusKind, GeoRound } from "./round";
import type { Slot } from "./slot";
import { worldleText } from "./text";

interface Props {
  slot: Slot;
  round: GeoRound;
  answer: Answer;
  places: Places;
}

/** A button for each bonus round, which shows its star once earned, and the dialog that plays it. */
export function BonusRounds({ slot, round, answer, places }: Props) {
  const t = worldleText();
  const [open, setOpen] = useState<BonusKind>();
  // Only a later one, so that a skipped round is not offered again.
  const next = answer.bonus.find(
    (kind, at) => open && at > answer.bonus.indexOf(open) && !round.bonus[kind],
  );
  if (!answer.bonus.length) return <p class="muted centred">{t.noBonus}</p>;
  const earned = slot.day ? "star" : "check";
  return (
    <div class="row even worldle-bonus">
      {answer.bonus.map((kind) => {
        const attempt = round.bonus[kind];
        const outcome = attempt && (attempt.right ? earned : "close");
        return (
          <Button
            class={outcome ?? "unplayed"}
            icon={outcome ?? (slot.day ? "star" : "play")}
            onClick={() => setOpen(kind)}
          >
            {t.bonus[kind]}
            {outcome && <span class="sr-only">: {t.outcomes[outcome]}</span>}
          </Button>
        );
      })}
      {open && (
        <Dialog steady title={t.bonus[open]} onClose={() => setOpen(undefined)}>
          <BonusQuestion key={open} kind={open} {...{ slot, round, answer, places }}>
            <Button kind={round.bonus[open] ? "primary" : "plain"} onClick={() => setOpen(next)}>
              {round.bonus[open] ? (next ? t.nextBonus(t.bonus[next]) : t.done) : t.skipBonus}
            </Button>
          </BonusQuestion>
        </Dialog>
      )}
    </div>
  );
}
