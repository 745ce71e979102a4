import type { ListReading } from "../../../core/protocol/messages";
import { sample } from "./entries";
import type { Draft } from "./saves";
import { listText } from "./text";

interface Props {
  draft: Draft;
  reading: ListReading;
  onChange(draft: Draft): void;
}

/** Whether some "a: b" was read as a title, or as a hint that may hold items. */
function isUnsure({ text }: Draft, { items, problems }: ListReading) {
  const lines = text.split("\n");
  return (
    items.some(({ doubt }) => doubt === "items") ||
    problems.some(({ kind, line }) => kind === "header" && /:\s*\S/.test(lines[line - 1] ?? ""))
  );
}

/** A list that is read cell by cell is no table unless at least half its lines have several. */
function mayBeTable(draft: Draft, { column, items, problems }: ListReading) {
  if (column !== "all" || draft.column !== undefined) return true;
  const lines = [...items, ...problems.filter(({ kind }) => kind !== "header")].map(
    (each) => each.line,
  );
  const withSeveral = new Set(lines.filter((line, at) => lines.indexOf(line) < at));
  return 2 * withSeveral.size >= new Set(lines).size;
}

/** Which column is played and where the hints are, if the text leaves a choice. */
export function ListLayout({ draft, reading, onChange }: Props) {
  const t = listText();
  const column = draft.column ?? reading.column;
  const hints = draft.hints ?? reading.hints;
  const columns = (mayBeTable(draft, reading) ? reading.columns : [])
    .map((cells, index) => ({ cells, index }))
    .filter(({ cells, index }) => cells.length > 0 || index === reading.column);
  const option = ({ cells, index }: (typeof columns)[number]) => (
    <option value={index}>{t.columnWith(index + 1, sample(cells))}</option>
  );

  function chooseColumn(value: string) {
    const next = value === "all" ? value : Number(value);
    const clash = typeof draft.hints === "number" && (next === "all" || next === draft.hints);
    onChange({ ...draft, column: next, hints: clash ? undefined : draft.hints });
  }

  function chooseHints(value: string) {
    if (value === "none" || value === "typed") return onChange({ ...draft, hints: value });
    const other = columns.find(({ index }) => index !== Number(value))?.index;
    onChange({ ...draft, hints: Number(value), column: column === "all" ? other : column });
  }

  return (
    <>
      {columns.length > 0 && (
        <label class="field">
          {t.column}
          <select value={String(column)} onChange={(e) => chooseColumn(e.currentTarget.value)}>
            {columns.map(option)}
            <option value="all">{t.allCells}</option>
          </select>
        </label>
      )}
      {(columns.length > 0 ||
        (draft.hints !== undefined && !draft.name) ||
        isUnsure(draft, reading)) && (
        <label class="field">
          {t.hints.label}
          <select value={String(hints)} onChange={(e) => chooseHints(e.currentTarget.value)}>
            <option value="none">{t.hints.none}</option>
            {columns.filter(({ index }) => index !== column).map(option)}
            <option value="typed">{t.hints.typed}</option>
          </select>
        </label>
      )}
    </>
  );
}
