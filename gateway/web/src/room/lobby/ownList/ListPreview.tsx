import { useState } from "preact/hooks";
import type { ListReading } from "../../../core/protocol/messages";
import { Button } from "../../../ui/Button";
import { AnswerName } from "../../AnswerName";
import { isolated } from "../../Name";
import { EntryRow } from "./EntryRow";
import { type Entry, kindOf, toCheck, unused } from "./entries";
import type { Draft, Game } from "./saves";
import { listText } from "./text";
import type { Preview } from "./usePreview";

const MOST_TO_CHECK = 50;
const LONGEST_SAMPLE = 40;

interface Props {
  game: Game;
  draft: Draft;
  reading: ListReading;
  preview: Preview;
  answers: string[];
  onChange(draft: Draft): void;
}

function sample(texts: string[]): string {
  const whole = [...texts.join(", ")];
  const cut = whole.length > LONGEST_SAMPLE;
  return isolated(whole.slice(0, LONGEST_SAMPLE).join("") + (cut ? "…" : ""));
}

export function ListPreview({ game, draft, reading, preview, answers, onChange }: Props) {
  const t = listText();
  const { entries, verdict } = preview;
  const [opened, setOpened] = useState(false);
  const doubtful = toCheck(entries);
  const shown = doubtful.slice(0, MOST_TO_CHECK);
  const others = entries.filter((entry) => !shown.includes(entry));
  const editing = opened || others.some((entry) => entry.edited);
  const beyond = entries.filter((each) => each.on && kindOf(verdict(each)) === "too_many").length;
  const left = unused(reading).map(({ text }) => text.replaceAll(/\s+/g, " "));

  const row = (entry: Entry) => (
    <EntryRow
      key={entry.key}
      game={game}
      entry={entry}
      verdict={verdict(entry)}
      onEdit={(edit) => onChange({ ...draft, edits: { ...draft.edits, [entry.key]: edit } })}
    />
  );
  return (
    <>
      {reading.columns?.length > 0 && (
        <label class="field">
          {t.column}
          <select
            value={String(draft.column ?? reading.column)}
            onChange={({ currentTarget: { value } }) =>
              onChange({ ...draft, column: value === "all" ? value : Number(value) })
            }
          >
            {reading.columns.map(
              (cells, index) =>
                (cells.length > 0 || index === reading.column) && (
                  <option value={index}>{t.columnWith(index + 1, sample(cells))}</option>
                ),
            )}
            <option value="all">{t.allCells}</option>
          </select>
        </label>
      )}
      {shown.length > 0 && (
        <>
          <h3>{t.toCheck(doubtful.length)}</h3>
          <ul class="list-entries list-problems">{shown.map(row)}</ul>
        </>
      )}
      {left.length > 0 && <small class="list-unused">{t.unused(sample(left))}</small>}
      <h3 aria-live="polite">{t.played(answers.length)}</h3>
      {!editing && (
        <ol class="facts">
          {answers.map((answer) => (
            <li key={answer}>
              <AnswerName answer={answer} />
            </li>
          ))}
        </ol>
      )}
      {beyond > 0 && <small class="problem">{t.beyond(beyond)}</small>}
      {editing && (
        <ul class="list-entries" tabIndex={-1} ref={opened ? focusOnce : undefined}>
          {others.map(row)}
        </ul>
      )}
      {!editing && others.length > 0 && (
        <Button kind="quiet" class="list-change" onClick={() => setOpened(true)}>
          {t.change}
        </Button>
      )}
    </>
  );
}

/** The button that opened the rows is gone, and its focus with it. */
const focusOnce = (list: HTMLElement | null) => list?.focus({ preventScroll: true });
