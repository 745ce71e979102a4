import { api, patiently, type Refused } from "../../core/api";
import type { PracticePuzzle } from "../../core/protocol/messages";
import { useStore } from "../../core/store";
import { useLoad } from "../../core/useLoad";
import type { Places } from "../../games/geo/places";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/notices";
import { Pending } from "../../ui/Pending";
import { Problem, useSubmit } from "../../ui/useSubmit";
import { Game } from "./Game";
import { changeSave, save } from "./saveStore";
import { practiceTable } from "./table";
import { worldleText } from "./text";

async function draw() {
  const puzzle = await api<PracticePuzzle>("practice", { body: {} });

  changeSave((current) => ({ ...current, practice: { id: puzzle.id } }));
  return puzzle;
}

async function resume(id: string) {
  try {
    return await api<PracticePuzzle>(practiceTable(id).path);
  } catch (error) {
    if ((error as Refused).passing || (error as Refused).code === "rate_limited") throw error;
    toast(worldleText().expired);
    return draw();
  }
}

export function Practice({ places, today }: { places: Places; today: string }) {
  const t = worldleText();
  const id = useStore(save).practice?.id;
  // A tab left open asks again each day, and so notices when its puzzle has expired.
  const load = useLoad(() => (id ? resume(id) : draw()), [id, today]);
  const { submit, busy, error } = useSubmit();
  if (!id || load.value?.id !== id) return <Pending load={load}>{t.loadingPuzzle}</Pending>;
  async function next() {
    await patiently(draw);
    scrollTo(0, 0);
  }
  return (
    <Game key={id} table={practiceTable(id)} puzzle={load.value} places={places} today={today}>
      <Button kind="primary" aria-busy={busy} onClick={() => submit(next)}>
        {busy ? t.loadingPuzzle : t.nextCountry}
      </Button>
      <Problem error={error} />
    </Game>
  );
}
