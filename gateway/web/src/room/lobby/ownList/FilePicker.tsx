import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { type Encoding, type FileFault, LONGEST_TEXT, readListFile, type Sheet } from "../listFile";
import { listText } from "./text";

interface Opened {
  file: File;
  sheets: Sheet[];
  chosen: number;
  fault?: FileFault;
}

interface Props {
  onText(text: string): void;
  /** Stands beside its button. */
  children: ComponentChildren;
}

/** A file that cannot be read leaves the list as it is. */
export function FilePicker({ onText, children }: Props) {
  const t = listText();
  const input = useRef<HTMLInputElement>(null);
  const opener = useId();
  const latest = useRef<File>();
  const [opened, setOpened] = useState<Opened>();

  function show(file: File, sheets: Sheet[], chosen: number) {
    const text = sheets[chosen]?.text ?? "";
    const fits = text.length <= LONGEST_TEXT;
    setOpened({ file, sheets, chosen, fault: fits ? undefined : "tooLarge" });
    if (fits) onText(text);
  }

  async function open(file: File, encoding: Encoding) {
    latest.current = file;
    const sheets = await readListFile(file, encoding);
    if (latest.current !== file) return;
    if (typeof sheets === "string") setOpened({ file, sheets: [], chosen: 0, fault: sheets });
    else show(file, sheets, 0);
  }

  return (
    <>
      <div class="row even">
        <Button id={opener} onClick={() => input.current?.click()}>
          {t.file}
        </Button>
        {children}
      </div>
      <input
        ref={input}
        type="file"
        hidden
        accept=".txt,.csv,.tsv,.xlsx,text/*"
        onChange={({ currentTarget: picker }) => {
          const file = picker.files?.[0];
          picker.value = "";
          if (file) open(file, "utf-8");
        }}
      />
      {opened?.fault && (
        <p class="problem list-fault" role="alert">
          <bdi translate={false}>{opened.file.name}</bdi>: {t.faults[opened.fault]}
        </p>
      )}
      {opened?.fault === "notUtf8" && (
        <Button
          onClick={() => {
            document.getElementById(opener)?.focus();
            open(opened.file, "windows-1252");
          }}
        >
          {t.asWindows}
        </Button>
      )}
      {opened && opened.sheets.length > 1 && (
        <label class="field">
          {t.sheet}
          <select
            value={opened.chosen}
            onChange={(event) =>
              show(opened.file, opened.sheets, Number(event.currentTarget.value))
            }
          >
            {opened.sheets.map(({ name }, index) => (
              <option value={index}>{name}</option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}
