import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { download } from "../core/download";
import { Button } from "../ui/Button";
import { scrollAboveKeyboard } from "../ui/scrollAboveKeyboard";
import { Problem, useSubmit } from "../ui/useSubmit";
import { isBegun } from "./round";
import type { ImportOutcome, SaveFile } from "./saveFile";
import { askToKeepSave } from "./saveStore";
import { practiceStats } from "./stats";
import { dailyText } from "./text";

/** Far more than a lifetime of rounds, and than browsers store. */
const LARGEST_FILE = 20_000_000;

export function importReport(outcome: ImportOutcome): string {
  const t = dailyText();
  if (typeof outcome === "string") return t.importProblems[outcome];
  const { history, damaged, wordDays, misses } = outcome;
  const days = Object.values(history.days).filter(isBegun).length;
  const practised = practiceStats(history).played;
  const parts = [
    days && t.dayCount(days),
    practised && t.practiceCount(practised),
    misses && t.missCount(misses),
    wordDays && t.wordCount(wordDays),
  ].filter(Boolean);
  const read = parts.length ? t.imported(parts.join(", ")) : t.importedNothing;
  const named = damaged.slice(0, 3).map((key) => key.slice(0, 13));
  return damaged.length ? `${read} ${t.damaged(damaged.length, named.join(", "))}` : read;
}

export function Transfer({ saveFile, today }: { saveFile: SaveFile; today: string }) {
  const t = dailyText();
  const picker = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState("");
  const [outcome, setOutcome] = useState<ImportOutcome>();
  const { submit, error } = useSubmit();
  const report = useRef<HTMLDivElement>(null);
  // It is the last thing in a long dialog.
  useLayoutEffect(() => {
    if (outcome || error) scrollAboveKeyboard(report.current);
  }, [outcome, error]);

  const take = (text: string) =>
    submit(async () => {
      // So that the same message is shown, and spoken, a second time.
      setOutcome(undefined);
      const read = await saveFile.importText(text);
      setOutcome(read);
      if (typeof read !== "string") askToKeepSave();
    });

  function exportFile() {
    const contents = new Blob([saveFile.exportText()], { type: "application/json" });
    download(`sixtries-save-${today}.json`, contents);
  }

  async function openFile(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    await take(file.size > LARGEST_FILE ? "" : await file.text().catch(() => ""));
    // Or choosing the same file again would do nothing.
    input.value = "";
  }

  return (
    <section class="stack">
      <h3>
        {t.transfer}
        <small>{t.transferHint}</small>
      </h3>
      <p class="worldle-keep">{t.mayBeErased}</p>
      <div class="row even">
        <Button icon="download" onClick={exportFile}>
          {t.export}
        </Button>
        <Button onClick={() => picker.current?.click()}>{t.importFile}</Button>
        <input ref={picker} type="file" hidden onChange={(e) => openFile(e.currentTarget)} />
      </div>
      <details class="worldle-paste">
        <summary>{t.paste}</summary>
        <div class="field">
          <textarea
            aria-label={t.paste}
            rows={3}
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
          <Button onClick={() => take(pasted)}>{t.importText}</Button>
        </div>
      </details>
      <div ref={report} class="worldle-report">
        <Problem error={error} />
        <p role="status" class={typeof outcome === "string" ? "problem" : ""}>
          {outcome && <span>{importReport(outcome)}</span>}
        </p>
      </div>
    </section>
  );
}
