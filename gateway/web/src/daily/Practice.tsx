import type { ComponentChildren, ComponentType } from "preact";
import { api, type Refused, withRetries } from "../core/api";
import { useStore } from "../core/store";
import { useLoad } from "../core/useLoad";
import { Button } from "../ui/Button";
import { toast } from "../ui/notices";
import { Pending } from "../ui/Pending";
import { Problem, useSubmit } from "../ui/useSubmit";
import type { DailyGame } from "./game";
import type { Round } from "./round";
import { dailyText } from "./text";

interface Props<R extends Round, Puzzle> {
  game: DailyGame<R>;
  /** The route under `/api/` that makes a puzzle, and under which each has its id. */
  route: string;
  /** The label of the button for another round. */
  nextLabel: string;
  today: string;
  /** The body that asks for a puzzle. */
  wish(): object;
  /** Above the round: the player's choices. `restart` replaces the puzzle. */
  Choices: ComponentType<{ restart(): Promise<void> }>;
  /** Draws the round. `next` goes under its result. */
  children(puzzle: Puzzle, next: ComponentChildren): ComponentChildren;
}

export function Practice<R extends Round, Puzzle extends { id: string }>(props: Props<R, Puzzle>) {
  const { game, route, today } = props;
  const t = dailyText();
  const id = useStore(game.saves.save).practice?.id;

  async function create() {
    const puzzle = await api<Puzzle>(route, { body: props.wish() });
    game.saves.changeSave((current) => ({ ...current, practice: { id: puzzle.id } }));
    return puzzle;
  }

  async function resume(id: string) {
    try {
      return await api<Puzzle>(`${route}/${encodeURIComponent(id)}`);
    } catch (error) {
      if ((error as Refused).retryable || (error as Refused).code === "rate_limited") throw error;
      toast(dailyText().expired);
      return create();
    }
  }

  // A tab left open asks again each day, and so notices when its puzzle has expired.
  const load = useLoad(() => (id ? resume(id) : create()), [id, today]);
  const { submit, busy, error } = useSubmit();
  async function next() {
    await withRetries(create);
    scrollTo(0, 0);
  }
  const button = (
    <>
      <Button kind="primary" aria-busy={busy} onClick={() => submit(next)}>
        {busy ? t.loadingPuzzle : props.nextLabel}
      </Button>
      <Problem error={error} />
    </>
  );
  return (
    <>
      <props.Choices restart={next} />
      {id && load.value?.id === id ? (
        props.children(load.value, button)
      ) : (
        <Pending load={load}>{t.loadingPuzzle}</Pending>
      )}
    </>
  );
}
