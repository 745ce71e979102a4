// A list that the browser keeps under a name, and the file that such lists are exported in.
import { LANGUAGES, type Language } from "../../../core/i18n/language";
import { isRecord } from "../../../core/storage";
import type { Draft, Game } from "./saves";

export interface NamedList {
  name: string;
  game: Game;
  /** Only for words. */
  language?: Language;
  /** Each `answer` is as the host wrote it, so a place has its name. */
  items: { answer: string; hint?: string }[];
}

export const LONGEST_NAME = 60;
export const MOST_LISTS = 200;
const FORMAT = "sixtries-lists";
const VERSION = 1;

const oneLine = (text: string) =>
  text
    .replaceAll(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");

export const tidyName = (name: string) => [...oneLine(name)].slice(0, LONGEST_NAME).join("").trim();

export const sameName = (a: Pick<NamedList, "name" | "game">, b: typeof a) =>
  a.game === b.game && a.name.toLowerCase() === b.name.toLowerCase();

function readItem(data: unknown): NamedList["items"][number] | null {
  const item = typeof data === "string" ? { answer: data } : data;
  if (!isRecord(item) || !Object.keys(item).every((key) => key === "answer" || key === "hint"))
    return null;
  const [answer, hint] = [item.answer, item.hint ?? ""];
  if (typeof answer !== "string" || typeof hint !== "string") return null;
  if (!oneLine(answer)) return null;
  return { answer: oneLine(answer), ...(oneLine(hint) && { hint: oneLine(hint) }) };
}

/** Null unless all of it can be used. Whether its items can be played is for the preview to say. */
export function readList(data: unknown): NamedList | null {
  if (!isRecord(data) || typeof data.name !== "string" || !Array.isArray(data.items)) return null;
  const { game, language } = data;
  const name = tidyName(data.name);
  const items = data.items.map(readItem).filter((item) => item !== null);
  if (!name || !items.length || items.length < data.items.length) return null;
  if (game === "geo") return { name, game, items };
  const known = typeof language === "string" && Object.hasOwn(LANGUAGES, language);
  return game === "word" && known ? { name, game, language: language as Language, items } : null;
}

/** Numbered, so that no first item is taken for a title. */
export function draftOf({ name, items }: NamedList): Draft {
  const lines = items.map(({ answer, hint }, n) => `${n + 1}. ${answer}${hint ? `: ${hint}` : ""}`);
  return { text: lines.join("\n"), hints: "typed", edits: {}, name, pristine: true };
}

export const exportText = (lists: NamedList[]) =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, lists }, null, 2)}\n`;

export const isExport = (text: string) => text.includes(`"${FORMAT}"`);

export type ImportFault = "notLists" | "damaged" | "newer";

/** `damaged` has the name of each list that cannot be used, or else its number. */
export function readExport(text: string): { lists: NamedList[]; damaged: string[] } | ImportFault {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return isExport(text) ? "damaged" : "notLists";
  }
  if (!isRecord(file) || file.format !== FORMAT) return "notLists";
  if (Number(file.version) > VERSION) return "newer";
  if (file.version !== VERSION || !Array.isArray(file.lists)) return "damaged";
  const lists: NamedList[] = [];
  const damaged: string[] = [];
  for (const [index, data] of file.lists.entries()) {
    const list = readList(data);
    if (list) lists.push(list);
    else damaged.push((typeof data?.name === "string" && tidyName(data.name)) || `${index + 1}`);
  }
  return { lists, damaged };
}

const contents = ({ language, items }: NamedList) => JSON.stringify([language, items]);

/** Those to add. Nothing is replaced: another list with a name that is taken gets a number. */
export function newOnes(kept: NamedList[], imported: NamedList[]): NamedList[] {
  const all = [...kept];
  for (const list of imported) {
    for (let number = 1; ; number++) {
      const ending = number > 1 ? ` (${number})` : "";
      const name =
        [...list.name]
          .slice(0, LONGEST_NAME - ending.length)
          .join("")
          .trim() + ending;
      const namesake = all.find((other) => sameName(other, { ...list, name }));
      if (!namesake) all.push({ ...list, name });
      if (!namesake || contents(namesake) === contents(list)) break;
    }
  }
  return all.slice(kept.length);
}
