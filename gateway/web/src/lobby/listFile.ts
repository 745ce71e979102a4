const LARGEST_BYTES = 64 * 1024;

/**
 * The text of a file as editors and spreadsheets save it: UTF-16 with its mark, UTF-8, or else
 * Windows-1252. Null for what is not a short text, such as a workbook or a picture.
 */
export function decodeList(bytes: Uint8Array): string | null {
  if (bytes.length > LARGEST_BYTES) return null;
  const mark = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  let text: string;
  try {
    text = new TextDecoder(mark ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  return text.includes("\0") ? null : text;
}
