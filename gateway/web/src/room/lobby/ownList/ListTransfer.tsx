import { useRef, useState } from "preact/hooks";
import { download } from "../../../core/download";
import { Button } from "../../../ui/Button";
import { isolated } from "../../Name";
import { textOf } from "../listFile";
import { sample } from "./entries";
import { importLists } from "./listStore";
import { exportText, MOST_LISTS, type NamedList, readExport } from "./namedList";
import { listText } from "./text";

/** More than a browser stores. */
const LARGEST_FILE = 8_000_000;

export function exportLists(lists: NamedList[]) {
  const name = lists.length === 1 && lists[0]?.name.match(/[\p{L}\p{N}]+/gu)?.join("-");
  const file = new Blob([exportText(lists)], { type: "application/json" });
  download(name ? `sixtries-list-${name}.json` : "sixtries-lists.json", file);
}

async function importFile(file: File): Promise<{ told: string; failed: boolean }> {
  const t = listText().saved;
  const fault = (why: string) => ({ told: `${isolated(file.name)}: ${why}`, failed: true });
  const text = file.size > LARGEST_FILE ? null : await textOf(file, "utf-8");
  const read = readExport(text ?? "");
  if (typeof read === "string") return fault(t.faults[read]);
  if (text?.includes("\ufffd")) return fault(t.faults.notUtf8);
  const added = importLists(read.lists);
  if (added === null) return fault(t.tooMany(MOST_LISTS));
  const { lists, damaged } = read;
  const parts = [
    t.added(added),
    lists.length > added && t.alreadyHere(lists.length - added),
    damaged.length > 0 && t.leftOut(damaged.length, sample(damaged)),
  ];
  return { told: parts.filter(Boolean).join(" "), failed: damaged.length > 0 };
}

export function ListTransfer({ lists, onImport }: { lists: NamedList[]; onImport(): void }) {
  const t = listText().saved;
  const picker = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<{ told: string; failed: boolean }>();
  return (
    <>
      <div class="row even">
        <Button onClick={() => picker.current?.click()}>{t.import}</Button>
        {lists.length > 0 && (
          <Button icon="download" onClick={() => exportLists(lists)}>
            {t.exportAll}
          </Button>
        )}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={async ({ currentTarget: input }) => {
          const file = input.files?.[0];
          input.value = "";
          if (!file) return;
          setReport(undefined);
          setReport(await importFile(file));
          onImport();
        }}
      />
      <p role="status" class={`list-fault${report?.failed ? " problem" : ""}`}>
        {report?.told}
      </p>
      <small>{t.onlyHere}</small>
    </>
  );
}
