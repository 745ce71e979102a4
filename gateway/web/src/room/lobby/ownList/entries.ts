import type { ListItem, ListProblem, ListReading } from "../../../core/protocol/messages";
import { isolated } from "../../Name";
import type { Draft, Edit } from "./saves";

export const MAX_HINT = 120;
/** A server takes frames of 8 KiB by default, and the rest of the command needs some of that. */
const MOST_BYTES = 8000;
const LONGEST_SAMPLE = 40;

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

/** An entry that will be played. `spelling` is what the room is sent: for a place, its code. */
export interface Played {
  answer: string;
  spelling: string;
  text: string;
  hint: string;
}

export const isItem = (verdict: Verdict): verdict is ListItem => "answer" in verdict;

export const kindOf = (verdict: Verdict) => (isItem(verdict) ? "item" : verdict.kind);

export const hintOf = ({ hint, found }: Entry) => (hint ?? found.hint ?? "").trim();

/** As the server counts. */
export const lengthOf = (hint: string) => [...hint].length;

export const element = (answer: string, hint: string) =>
  hint && lengthOf(hint) <= MAX_HINT ? { answer, hint } : answer;

export function playedOf(entries: Entry[], verdict: (entry: Entry) => Verdict): Played[] {
  const played = new Map<string, Played>();
  for (const entry of entries) {
    const item = verdict(entry);
    if (!isItem(item) || played.has(item.answer)) continue;
    const { answer, text } = item;
    played.set(answer, { answer, spelling: item.spelling ?? answer, text, hint: hintOf(entry) });
  }
  return [...played.values()];
}

/** All that is ticked, also what cannot be played yet, so that saving loses nothing. */
export const itemsToSave = (entries: Entry[]) =>
  entries
    .filter(({ on, text }) => on && text.trim())
    .map((entry) => ({ answer: entry.text, hint: hintOf(entry) }));

export const answersOf = (played: Played[]) =>
  played.map(({ spelling, hint }) => element(spelling, hint));

/** The one length of these words, if they have one. */
export function lettersOf(played: Played[]): number | "any" {
  const length = played[0]?.answer.length ?? 0;
  return played.every(({ answer }) => answer.length === length) ? length : "any";
}

/** The words of a length for which there is no dictionary. */
export const uncheckedOf = (played: Played[]) =>
  played.filter(({ answer }) => answer.length < 4 || answer.length > 8);

export const fitsAFrame = (answers: unknown[]) =>
  new TextEncoder().encode(JSON.stringify(answers)).length <= MOST_BYTES;

export function sample(texts: string[]): string {
  const whole = [...texts.join(", ")];
  const cut = whole.length > LONGEST_SAMPLE;
  return isolated(whole.slice(0, LONGEST_SAMPLE).join("") + (cut ? "…" : ""));
}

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
      isItem(found)
        ? found.doubt || found.unusual || found.gives_away || rest
        : found.kind !== "too_many",
    )
    .sort((a, b) => urgency(a) - urgency(b));
}

/** The edits that mend every "der Hund" that the host has not left out or mended otherwise. */
export function withoutArticles(entries: Entry[]): Draft["edits"] {
  const edits: Draft["edits"] = {};
  for (const { key, on, text, hint, found } of entries) {
    const [word] = !isItem(found) && found.reason === "article" ? found.suggestions : [];
    if (word && on && (text === found.text || text === word)) edits[key] = { on, text: word, hint };
  }
  return edits;
}

/** Choices outlast typing, but not a new list: one with another first and another last line. */
export function withText(draft: Draft, text: string): Draft {
  const before = draft.text.trim().split("\n");
  const after = text.trim().split("\n");
  const same = before[0] === after[0] || before.at(-1) === after.at(-1);
  return same ? { ...draft, text } : { text, edits: {} };
}
