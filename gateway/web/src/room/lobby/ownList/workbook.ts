import { unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import type { FileFault, Sheet } from "../listFile";

const LARGEST_UNPACKED_BYTES = 16 * 1024 * 1024;

/** Each sheet as the text that copying its cells would give. */
export async function sheetsOf(file: Blob): Promise<Sheet[] | FileFault> {
  let size = 0;
  const parts = unzipSync(new Uint8Array(await file.arrayBuffer()), {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      return size <= LARGEST_UNPACKED_BYTES;
    },
  });
  if (size > LARGEST_UNPACKED_BYTES) return "tooLarge";
  // The library would unpack a large part in a worker, which the pages' security policy forbids.
  const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    text: data.map((row) => row.map(cellText).join("\t")).join("\n"),
  }));
}

function cellText(value: unknown): string {
  const text = value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? "");
  return /^[\p{L}\p{N} '’.()-]*$/u.test(text) ? text : `"${text.replaceAll('"', '""')}"`;
}
