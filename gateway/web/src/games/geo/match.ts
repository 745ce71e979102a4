/** Ranked suggestions for what a player has typed. */

import { essentialWords, foldedWords, spellOutUmlauts } from "./fold";

export interface NamedPlace {
  code: string;
  name: string;
  aliases: string[];
  /** Names in other languages: they count only when typed in full. */
  foreign: string[];
}

export interface Suggestion {
  code: string;
  name: string;
  /** The other name that matched, where the shown one did not. */
  alias?: string;
  /** A guess at a misspelling: never sent unless the player picks it. */
  near: boolean;
  /** Enter sends it without a pick. At most the first suggestion is. */
  preselected: boolean;
}

interface Spelling {
  words: string[];
  joined: string;
  /** Without its articles and the like. */
  shortened: boolean;
}

interface Entry extends Spelling {
  place: NamedPlace;
  alias?: string;
  foreign: boolean;
}

export type NameIndex = Entry[];

const MOST_SUGGESTIONS = 8;

/** How a text can match, best first. Any piece of a shown name comes before a piece of an alias. */
const TIERS = [
  "name exact",
  "alias exact",
  "foreign exact",
  "name prefix",
  "name words",
  "name word prefixes",
  "name substring",
  "alias prefix",
  "alias words",
  "alias word prefixes",
  "alias substring",
];

function spellings(...texts: string[]): Spelling[] {
  const whole = [...new Set(texts)].map(foldedWords);
  const wholeJoined = whole.map((words) => words.join(""));
  const forms = whole.flatMap((words) => [words, essentialWords(words)]);
  const distinct = new Map(forms.map((words) => [words.join(""), words]));
  return [...distinct]
    .filter(([joined]) => joined)
    .map(([joined, words]) => ({ joined, words, shortened: !wholeJoined.includes(joined) }));
}

export function indexNames(places: NamedPlace[]): NameIndex {
  const entries = (place: NamedPlace, alias?: string, foreign = false) => {
    const text = alias ?? place.name;
    const forms = spellings(text, spellOutUmlauts(text));
    // Written out: entries made by spreading are several times slower to scan.
    return forms.map(({ words, joined, shortened }) => ({
      words,
      joined,
      shortened,
      place,
      alias,
      foreign,
    }));
  };
  const sorted = [...places].sort((a, b) => a.name.localeCompare(b.name));
  return [
    ...sorted.flatMap((place) => entries(place)),
    ...sorted.flatMap((place) => place.aliases.flatMap((alias) => entries(place, alias))),
    ...sorted.flatMap((place) => place.foreign.flatMap((alias) => entries(place, alias, true))),
  ];
}

function overlap(typed: Spelling, name: Spelling) {
  if (name.joined === typed.joined) return "exact";
  if (name.joined.startsWith(typed.joined)) return "prefix";
  if (typed.words.every((part) => name.words.includes(part))) return "words";
  if (typed.words.every((part) => name.words.some((word) => word.startsWith(part)))) {
    return "word prefixes";
  }
  return name.joined.includes(typed.joined) ? "substring" : null;
}

function tier(typed: Spelling, name: Entry): number | null {
  // This rules out nearly all of the index before the slower comparisons.
  if (name.foreign ? name.joined !== typed.joined : !name.joined.includes(typed.words[0] ?? "")) {
    return null;
  }
  const how = overlap(typed, name);
  const kind = name.foreign ? "foreign" : name.alias ? "alias" : "name";
  return how && TIERS.indexOf(`${kind} ${how}`);
}

/** Edits (a swap of neighbours is one) from `typed` to the name; half more to only its beginning. */
function edits(typed: string, name: string): number {
  let older: number[] = [];
  let above = Array.from({ length: name.length + 1 }, (_, column) => column);
  const at = (row: number[], column: number) => row[column] ?? Infinity;
  for (let i = 0; i < typed.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < name.length; j++) {
      const swapped = typed[i] === name[j - 1] && typed[i - 1] === name[j];
      row.push(
        Math.min(
          at(above, j) + Number(typed[i] !== name[j]),
          at(above, j + 1) + 1,
          at(row, j) + 1,
          swapped ? at(older, j - 1) + 1 : Infinity,
        ),
      );
    }
    [older, above] = [above, row];
  }
  return Math.min(at(above, name.length), Math.min(...above) + 0.5);
}

function misspelling(typed: Spelling, name: Entry): number | null {
  const { length } = typed.joined;
  const allowed = length < 4 ? 0 : length < 6 ? 1 : length < 10 ? 2 : 3;
  if (name.foreign || length - allowed > name.joined.length) return null;
  const count = edits(typed.joined, name.joined);
  return count <= allowed ? count * 2 : null;
}

interface Hit {
  entry: Entry;
  points: number;
  /** Among equal points: shown names before aliases, and text and names as written first. */
  order: number;
}

/** Each place once, lowest `score` first. */
function ranked(index: NameIndex, text: string, score: typeof tier): Hit[] {
  const hits: Hit[] = [];
  spellings(text).forEach((typed, form) => {
    for (const entry of index) {
      const points = score(typed, entry);
      if (points === null) continue;
      const order = (entry.alias ? 4 : 0) + form * 2 + Number(entry.shortened);
      hits.push({ entry, points, order });
    }
  });
  const best = new Map<NamedPlace, Hit>();
  for (const hit of hits.sort((a, b) => a.points - b.points || a.order - b.order)) {
    if (!best.has(hit.entry.place)) best.set(hit.entry.place, hit);
  }
  return [...best.values()];
}

/** Whether the text's words, typed out as `first` has them, fit two places equally: "kor", "Congo". */
function isAmbiguous(index: NameIndex, text: string, { words }: Entry): boolean {
  const typedOut = foldedWords(text).map((part) =>
    words.includes(part) ? part : (words.find((word) => word.startsWith(part)) ?? part),
  );
  const [best, next] = ranked(index, typedOut.join(" "), tier);
  if (!best || !next) return false;
  // The inside of a word may be meant, as in Südkorea, or be there by chance.
  return next.points === best.points || TIERS[best.points] === "name substring";
}

export function suggest(index: NameIndex, text: string): Suggestion[] {
  const matches = ranked(index, text, tier);
  const near = matches.length === 0;
  return (near ? ranked(index, text, misspelling) : matches)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ entry }, at) => ({
      code: entry.place.code,
      name: entry.place.name,
      alias: entry.alias,
      near,
      preselected: at === 0 && !near && !isAmbiguous(index, text, entry),
    }));
}

/** The code of the place with just this name or alias. */
export function codeOf(index: NameIndex, text: string): string | undefined {
  const [hit] = ranked(index, text, (typed, name) => (typed.joined === name.joined ? 0 : null));
  return hit?.entry.place.code;
}
