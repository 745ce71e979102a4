import { useState } from "preact/hooks";
import type { Language } from "../../../core/i18n/language";
import type { ListReading } from "../../../core/protocol/messages";
import { Button } from "../../../ui/Button";
import { AnswerName } from "../../AnswerName";
import { EntryRow } from "./EntryRow";
import {
  type Entry,
  itemsToSave,
  kindOf,
  type Played,
  sample,
  toCheck,
  uncheckedOf,
  unused,
  withoutArticles,
} from "./entries";
import { ListLayout } from "./ListLayout";
import type { Draft, Game } from "./saves";
import { listText } from "./text";
import type { Preview } from "./usePreview";

const MOST_TO_CHECK = 50;

interface Props {
  game: Game;
  language: Language;
  draft: Draft;
  reading: ListReading;
  preview: Preview;
  played: Played[];
  onChange(draft: Draft): void;
}

export function ListPreview(props: Props) {
  const { game, language, draft, reading, preview, played, onChange } = props;
  const t = listText();
  const { entries, verdict } = preview;
  const [opened, setOpened] = useState<"items" | "hints">();
  const doubtful = toCheck(entries);
  const shown = doubtful.slice(0, MOST_TO_CHECK);
  const others = entries.filter((entry) => !shown.includes(entry));
  const editing = opened || others.some((entry) => entry.edited);
  const hinting = opened === "hints" || entries.some((e) => e.found.hint || e.hint !== undefined);
  const beyond = entries.filter((each) => each.on && kindOf(verdict(each)) === "too_many").length;
  const left = unused(reading).map(({ text }) => text.replaceAll(/\s+/g, " "));
  const all = itemsToSave(entries).length;
  const unchecked = game === "word" ? uncheckedOf(played).map(({ spelling }) => spelling) : [];
  const mends = withoutArticles(entries);
  const edit = (edits: Draft["edits"]) =>
    onChange({ ...draft, edits: { ...draft.edits, ...edits } });

  const row = (entry: Entry) => (
    <EntryRow
      key={entry.key}
      {...{ game, language, entry, hinting }}
      verdict={verdict(entry)}
      onEdit={(change) => edit({ [entry.key]: change })}
    />
  );
  return (
    <>
      <ListLayout {...{ draft, reading, onChange }} />
      {shown.length > 0 && (
        <>
          <h3>{t.toCheck(doubtful.length)}</h3>
          {Object.keys(mends).length > 1 && (
            <Button onClick={() => edit(mends)}>{t.dropArticles}</Button>
          )}
          <ul class="list-entries list-problems">{shown.map(row)}</ul>
        </>
      )}
      {left.length > 0 && <small class="list-unused">{t.unused(sample(left))}</small>}
      <h3 aria-live="polite">
        {t.played(played.length < all ? t.outOf(played.length, all) : `${played.length}`)}
      </h3>
      {!editing && (
        <ol class={`facts${hinting ? " list-hinted" : ""}`}>
          {played.map(({ answer, spelling, hint }) => (
            <li key={answer}>
              <AnswerName answer={spelling} language={language} />
              {hint && (
                <>
                  {" "}
                  <small dir="auto" translate={false}>
                    {hint}
                  </small>
                </>
              )}
            </li>
          ))}
        </ol>
      )}
      {unchecked.length > 0 && (
        <small class="list-unchecked">{t.unchecked(unchecked.join(", "))}</small>
      )}
      {beyond > 0 && <small class="problem">{t.beyond(beyond)}</small>}
      {editing && (
        <ul key={opened} class="list-entries" tabIndex={-1} ref={opened ? focusOnce : undefined}>
          {others.map(row)}
        </ul>
      )}
      <div class="list-actions">
        {!editing && others.length > 0 && (
          <Button kind="quiet" onClick={() => setOpened("items")}>
            {t.change}
          </Button>
        )}
        {!hinting && played.length > 0 && (
          <Button kind="quiet" onClick={() => setOpened("hints")}>
            {t.hints.add}
          </Button>
        )}
      </div>
    </>
  );
}

/** The button that opened the rows is gone, and its focus with it. */
const focusOnce = (list: HTMLElement | null) => list?.focus({ preventScroll: true });
