// What a board's colours say about the word, for those who cannot take them in at a glance.

import type { WordTry } from "../../core/protocol/messages";
import type { Lexicon } from "./lexicon";
import { wordText } from "./text";

/** Empty before the first try. Positions count from 1. */
export function cluesInWords(tries: WordTry[], lexicon: Lexicon): string {
  if (!tries.length) return "";
  const t = wordText();
  const rows = tries.map(({ text, colours }) =>
    [...lexicon.display(text)].map((letter, at) => ({
      letter,
      position: at + 1,
      colour: colours[at],
    })),
  );
  const tiles = rows.flat().sort((a, b) => a.position - b.position);
  const greens = tiles.filter(({ colour }) => colour === "g");
  const placed = new Map(greens.map(({ position, letter }) => [position, letter]));
  const sentences = [t.known, ...[...placed].map(([at, letter]) => t.placed(letter, at))];
  const absent: string[] = [];

  for (const letter of [...new Set(tiles.map((tile) => tile.letter))].sort()) {
    const found = rows.map((row) =>
      row.filter((tile) => tile.letter === letter && tile.colour !== "-"),
    );
    const least = Math.max(...found.map(({ length }) => length));
    if (!least) absent.push(letter);
    if (least <= [...placed.values()].filter((each) => each === letter).length) continue;
    const wrong = tiles.filter((tile) => tile.letter === letter && tile.colour !== "g");
    const positions = new Set(wrong.map(({ position }) => position));
    sentences.push(t.misplaced(letter, least, [...positions].join(", ")));
  }
  if (absent.length) sentences.push(t.absent(absent.join(", ")));
  return sentences.join(" ");
}
