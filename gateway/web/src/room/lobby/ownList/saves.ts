import type { GameSettings, ListReading } from "../../../core/protocol/messages";
import { isRecord, saved } from "../../../core/storage";

export type Game = GameSettings["game"];

/** The host's change to one entry. */
export interface Edit {
  on: boolean;
  text: string;
  /** Only once it has been changed. */
  hint?: string;
}

/** A list as it was typed, with what the host settled in its preview. */
export interface Draft {
  text: string;
  column?: ListReading["column"];
  hints?: ListReading["hints"];
  edits: Record<string, Edit>;
  /** The name that it was last saved under or picked by. */
  name?: string;
  /** Nothing has changed since it was picked. */
  pristine?: boolean;
  /** Written by a page that has named lists. */
  sinceNames?: boolean;
}

const texts = saved<Partial<Record<Game, string>>>("lists", 1, (data) =>
  isRecord(data) && Object.values(data).every((text) => typeof text === "string") ? data : null,
);

const isEdit = (edit: unknown) =>
  isRecord(edit) &&
  typeof edit.on === "boolean" &&
  typeof edit.text === "string" &&
  typeof (edit.hint ?? "") === "string";

const isDraft = (draft: unknown) =>
  isRecord(draft) &&
  (draft.column === undefined || draft.column === "all" || Number.isInteger(draft.column)) &&
  (Number.isInteger(draft.hints ?? 0) || draft.hints === "none" || draft.hints === "typed") &&
  typeof (draft.name ?? "") === "string" &&
  isRecord(draft.edits) &&
  Object.values(draft.edits).every(isEdit);

/** Under a key of their own, so that older pages still read the texts. */
const drafts = saved<Partial<Record<Game, Draft>>>("list-choices", 1, (data) =>
  isRecord(data) && Object.values(data).every(isDraft) ? data : null,
);

export function lastDraft(game: Game): Draft {
  const text = texts.read()?.[game] ?? "";
  const draft = drafts.read()?.[game];
  return draft?.text === text ? draft : { text, edits: {} };
}

export function remember(game: Game, draft: Draft) {
  texts.write({ ...texts.read(), [game]: draft.text });
  drafts.write({ ...drafts.read(), [game]: { ...draft, sinceNames: true } });
}
