import { useRef, useState } from "preact/hooks";
import { loadPlaces } from "../geo/places";
import { download } from "../shell/download";
import { Button } from "../ui/Button";
import { Problem, useSubmit } from "../ui/useSubmit";
import { importText } from "./importing";
import { isBegun } from "./round";
import { exportText } from "./saveFile";
import { freshSave } from "./saveStore";
import { worldleText } from "./text";

type Outcome = ReturnType<typeof importText>;

/** Far more than a lifetime of rounds, and than browsers store. */
const LARGEST_FILE = 20_000_000;

export function importReport(outcome: Outcome): string {
  const t = worldleText();
  if (typeof outcome === "string") return t.importProblems[outcome];
  const { history, damaged } = outcome;
  const read = t.imported(Object.values(history.days).filter(isBegun).length);
  const named = damaged.slice(0, 3).map((key) => key.slice(0, 12));
  return damaged.length ? `${read} ${t.damaged(damaged.length, named.join(", "))}` : read;
}

export function Transfer({ today }: { today: string }) {
  const t = worldleText();
  const picker = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState("");
  const [outcome, setOutcome] = useState<Outcome>();
  const { submit, error } = useSubmit();
  const take = (text: string) =>
    submit(async () => setOutcome(importText(text, await loadPlaces())));

  function exportFile() {
    const contents = new Blob([exportText(freshSave())], { type: "application/json" });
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
      <Problem error={error} />
      <p role="status" class={typeof outcome === "string" ? "problem" : ""}>
        {outcome && importReport(outcome)}
      </p>
    </section>
  );
}
