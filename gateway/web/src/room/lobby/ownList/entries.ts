import type { ListItem, ListProblem, ListReading } from "../../../core/protocol/messages";
import type { Draft, Edit } from "./saves";

export type Verdict = ListItem | ListProblem;

/** One piece of the list, as the host has left it. */
export interface Entry extends Edit {
  key: string;
  /** What the reader made of the text as it was typed. */
  found: Verdict;
  edited: boolean;
  /** The rest of its line, where few lines have one: it may change which answer is meant. */
  rest?: string;
}

export const isItem = (verdict: Verdict): verdict is ListItem => "answer" in verdict;

export const kindOf = (verdict: Verdict) => (isItem(verdict) ? "item" : verdict.kind);

export const unused = ({ problems }: ListReading) =>
  problems.filter(({ kind }) => kind === "second_column");

export function entriesOf(
  reading: ListReading,
  edits: Draft["edits"],
  hasAliases: boolean,
): Entry[] {
  const rests = unused(reading);
  const odd = hasAliases && 2 * rests.length <= reading.items.length ? rests : [];
  const seen = new Map<string, number>();
  return [...reading.items, ...reading.problems.filter(({ kind }) => kind !== "second_column")]
    .sort((a, b) => a.line - b.line || a.position - b.position)
    .map((found) => {
      const name = `${found.line}:${found.text}`;
      seen.set(name, (seen.get(name) ?? 0) + 1);
      const key = `${seen.get(name)}:${name}`;
      const edit = edits[key] ?? { on: kindOf(found) !== "header", text: found.text };
      const rest = odd.find(({ line }) => line === found.line)?.text;
      return { ...edit, key, found, edited: key in edits, rest };
    });
}

const URGENCY = ["unknown", "ambiguous", "item", "repeated", "header"];

/** The entries that need a look, real problems first. Mending one does not move it. */
export function toCheck(entries: Entry[]): Entry[] {
  const urgency = ({ found }: Entry) => URGENCY.indexOf(kindOf(found));
  return entries
    .filter(({ found, rest }) =>
      isItem(found) ? found.doubt || found.unusual || rest : found.kind !== "too_many",
    )
    .sort((a, b) => urgency(a) - urgency(b));
}

/** Choices outlast typing, but not a new list: one with another first and another last line. */
export function withText(draft: Draft, text: string): Draft {
  const before = draft.text.trim().split("\n");
  const after = text.trim().split("\n");
  const same = before[0] === after[0] || before.at(-1) === after.at(-1);
  return same ? { ...draft, text } : { text, edits: {} };
}
