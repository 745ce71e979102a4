import { useState } from "preact/hooks";
import { useStore } from "../../../core/store";
import { ClueChoice, RegionChoice } from "../../../games/geo/DrawSettings";
import { geoText } from "../../../games/geo/text";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Switch } from "../../../ui/fields";
import { Icon } from "../../../ui/Icon";
import { Problem, useSubmit } from "../../../ui/useSubmit";
import { worldleText } from "../text";
import type { Choices, Plan } from "./plan";
import { changePlan, plan } from "./planStore";

interface Props {
  /** Replaces the open puzzle with one by the plan. */
  restart(): Promise<void>;
}

function summary({ clue, regions, again, misses }: Plan) {
  const t = worldleText().practice;
  if (again) return t.again(misses.length);
  const { clues, draw } = geoText();
  const where = regions.map((region) => draw.regions[region]).join(", ");
  return `${clues[clue]} · ${where || geoText().wholeWorld}`;
}

function PlanDialog({ restart, onClose }: Props & { onClose(): void }) {
  const t = worldleText().practice;
  const { misses, ...chosen } = useStore(plan);
  const [draft, setDraft] = useState<Choices>(chosen);
  const change = (part: Partial<Choices>) => setDraft((before) => ({ ...before, ...part }));
  const again = draft.again && misses.length > 0;
  const { submit, busy, error } = useSubmit();
  async function start() {
    changePlan((current) => ({ ...current, ...draft, again }));
    await restart();
    onClose();
  }
  return (
    <Dialog steady title={t.choose} onClose={onClose}>
      {misses.length > 0 && (
        <Switch
          label={t.again(misses.length)}
          hint={t.againHint}
          checked={again}
          onChange={(on) => change({ again: on })}
        />
      )}
      {!again && (
        <>
          <ClueChoice settings={draft} change={change} />
          <RegionChoice settings={draft} change={change} />
        </>
      )}
      <Problem error={error} />
      <Button kind="primary" aria-busy={busy} onClick={() => submit(start)}>
        {t.start}
      </Button>
    </Dialog>
  );
}

/** Names what is being practised, and opens the choices. */
export function PlanButton({ restart }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" class="small practice-plan" onClick={() => setOpen(true)}>
        <span class="sr-only">{worldleText().practice.choose}: </span>
        {summary(useStore(plan))}
        <Icon name="chevron" />
      </Button>
      {open && <PlanDialog restart={restart} onClose={() => setOpen(false)} />}
    </>
  );
}
