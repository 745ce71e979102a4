import { useEffect, useMemo, useState } from "preact/hooks";
import { api } from "../../../core/api";
import type { Language } from "../../../core/i18n/language";
import type { ListReading } from "../../../core/protocol/messages";
import { type Load, useLoad } from "../../../core/useLoad";
import { GAMES } from "../../../games";
import {
  type Entry,
  element,
  entriesOf,
  hintOf,
  isItem,
  lengthOf,
  MAX_HINT,
  type Verdict,
} from "./entries";
import type { Draft, Game } from "./saves";

const TYPING_PAUSE_MS = 300;

export interface Preview {
  reading?: ListReading;
  entries: Entry[];
  /** What becomes of an entry that is on. */
  verdict(entry: Entry): Verdict;
  /** Whether all this answers the draft as it is now. */
  current: boolean;
  load: Load<unknown>;
}

/** Asks how `body` is read once the typing pauses. The last reading stays until then. */
function useReading<Tag>(body: object | null, tag: Tag) {
  const wanted = JSON.stringify(body);
  const [asked, setAsked] = useState({ body, tag, wanted });
  useEffect(() => {
    const timer = setTimeout(() => setAsked({ body, tag, wanted }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted, JSON.stringify(tag)]);
  const load = useLoad(async () => {
    if (!asked.body) return undefined;
    return { ...asked, reading: await api<ListReading>("lists", { body: asked.body }) };
  }, [asked.wanted, JSON.stringify(asked.tag)]);
  return { ...load, current: !load.error && load.value?.wanted === wanted };
}

/** The server refuses a whole request for one hint that is too long, so it is not sent. */
function withHintChecked(verdict: Verdict, entry: Entry): Verdict {
  if (!isItem(verdict) || lengthOf(hintOf(entry)) <= MAX_HINT) return verdict;
  const { text, line, position, suggestions, hint } = verdict;
  const cause = { kind: "unknown", reason: "long_hint", letter: null, same_as: null } as const;
  return { text, line, position, suggestions, hint, ...cause };
}

/** The text is read first. After any edit, the entries that are on are read again, one by one. */
export function usePreview(game: Game, language: Language, draft: Draft): Preview {
  const { text, column, hints = "auto", edits } = draft;
  const rules = game === "word" ? { game, language, letters: "any" } : { game };
  const first = useReading(text.trim() ? { ...rules, answers: text, column, hints } : null, null);
  const reading = first.error || !text.trim() ? undefined : first.value?.reading;
  const entries = useMemo(
    () => (reading ? entriesOf(reading, edits, GAMES[game].hasAliases) : []),
    [reading, edits, game],
  );
  const edited = entries.some((entry) => entry.edited);
  const on = entries.filter((entry) => entry.on);
  const keys = edited ? on.map(({ key }) => key) : [];
  const answers = on.map((entry) => element(entry.text, hintOf(entry)));
  const second = useReading(edited ? { ...rules, answers } : null, keys);

  const verdicts = new Map<string | undefined, Verdict>();
  if (edited && second.value) {
    const { reading, tag } = second.value;
    for (const each of [...reading.items, ...reading.problems]) {
      verdicts.set(tag[each.line - 1], each);
    }
  }
  const judged = second.current && on.every(({ key }) => verdicts.has(key));
  return {
    reading,
    entries,
    verdict: (entry) => withHintChecked(verdicts.get(entry.key) ?? entry.found, entry),
    current: first.current && (!edited || judged),
    load: first.error || !edited ? first : second,
  };
}
