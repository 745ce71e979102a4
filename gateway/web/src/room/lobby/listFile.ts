import { isExport } from "./ownList/namedList";

export const LONGEST_TEXT = 64 * 1024;
const LARGEST_WORKBOOK_BYTES = 4 * 1024 * 1024;

export type Encoding = "utf-8" | "windows-1252";
export type FileFault =
  "tooLarge" | "notText" | "notUtf8" | "notWorkbook" | "empty" | "offline" | "exported";

export interface Sheet {
  name: string;
  text: string;
}

/** The sheets that hold something; a text file has one. A byte-order mark outranks `encoding`. */
export async function readListFile(file: File, encoding: Encoding): Promise<Sheet[] | FileFault> {
  const read = /\.xls[xm]$/i.test(file.name) ? readWorkbook(file) : readText(file, encoding);
  const sheets = await read;
  if (typeof sheets === "string") return sheets;
  const filled = sheets.filter(({ text }) => text.trim());
  return filled.length ? filled : "empty";
}

export async function textOf(file: File, encoding: Encoding): Promise<string | null> {
  const reader = new FileReader();
  reader.readAsText(file, encoding);
  await new Promise((done) => reader.addEventListener("loadend", done));
  return typeof reader.result === "string" ? reader.result : null;
}

async function readText(file: File, encoding: Encoding): Promise<Sheet[] | FileFault> {
  if (file.size > LONGEST_TEXT) return "tooLarge";
  const text = await textOf(file, encoding);
  if (text === null || text.includes("\0")) return "notText";
  if (isExport(text)) return "exported";
  return text.includes("\ufffd") ? "notUtf8" : [{ name: file.name, text }];
}

async function readWorkbook(file: File): Promise<Sheet[] | FileFault> {
  if (file.size > LARGEST_WORKBOOK_BYTES) return "tooLarge";
  const workbook = await import("./ownList/workbook").catch(() => null);
  if (!workbook) return "offline";
  return workbook.sheetsOf(file).catch(() => "notWorkbook");
}
