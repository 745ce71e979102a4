/** A slot is a puzzle's address on the server and its round's place in the save: a day, or practice. */

import { api, Refused } from "../../core/api";
import { language } from "../../core/i18n/language";
import type { DailyPuzzle, JudgedRound } from "../../core/protocol/messages";
import { settings } from "../../core/settings";
import { localDay } from "../dates";
import { isArchive, isBegun, isFinished } from "../round";
import { withDay, withPractice } from "../save";
import type { GeoSave } from "./format";
import { type Challenge, type GeoRound, guessedCodes, scored, withSettings } from "./round";
import { changeSave, freshSave } from "./saves";

export interface Slot {
  /** The puzzle's address under `/api/`. */
  path: string;
  /** Left out in practice. */
  day?: string;
  read(save: GeoSave): GeoRound | undefined;
  write(save: GeoSave, round: GeoRound): GeoSave;
}

export const dailySlot = (day: string): Slot => ({
  path: `daily/${day}`,
  day,
  read: (save) => save.days[day],
  write: (save, round) => withDay(save, day, round),
});

export const practiceSlot = (id: string): Slot => ({
  path: `practice/${encodeURIComponent(id)}`,
  read: ({ practice }) => (practice?.id === id ? practice.round : undefined),
  write: (save, round) => withPractice(save, id, round),
});

export function roundAt(slot: Slot, save: GeoSave): GeoRound {
  const { hide, rotate } = settings.get();
  return withSettings(slot.read(save), hide, rotate);
}

export const changeRound = (slot: Slot, change: (round: GeoRound) => GeoRound) =>
  changeSave((save) =>
    slot.write(save, change(slot.read(save) ?? withSettings(undefined, true, true))),
  );

export const lift = (slot: Slot, challenge: keyof Challenge) =>
  changeRound(slot, (round) => ({ ...round, [challenge]: false }));

/** The last reply, because the result card asks again for what the last guess brought. */
let last: { request: string; reply: JudgedRound } | undefined;

async function ask({ path }: Slot, guesses: string[]): Promise<JudgedRound> {
  const address = `${path}/guesses?lang=${language.get()}`;
  const request = `${address} ${guesses}`;
  if (last?.request === request) return last.reply;
  const reply = await api<JudgedRound>(address, { body: { guesses } });
  last = { request, reply };
  return reply;
}

/** Guesses that were scored against another answer may run past the right one: those are dropped. */
export async function judge(slot: Slot, guesses: string[]): Promise<JudgedRound> {
  try {
    return await ask(slot, guesses);
  } catch (error) {
    if (guesses.length < 2 || !(error instanceof Refused) || error.code !== "invalid") throw error;
    const shorter = await judge(slot, guesses.slice(0, -1));
    if (shorter.status !== "won") throw error;
    return shorter;
  }
}

/** Scores the saved guesses and `more`. Null if another tab has ended the round meanwhile. */
async function score(slot: Slot, more: string[], today: string): Promise<GeoRound | null> {
  const before = roundAt(slot, freshSave());
  if (isFinished(before)) return null;
  const known = guessedCodes(before);
  const codes = [...new Set([...known, ...more])];
  const judged = codes.length ? await judge(slot, codes) : NOTHING_JUDGED;
  const now = roundAt(slot, freshSave());
  // Another tab guessed while this one waited: its guesses go first.
  if (`${guessedCodes(now)}` !== `${known}`) return score(slot, more, today);
  const archive = !!slot.day && isArchive(now, slot.day, today);
  const round = scored({ ...now, archive }, judged);
  changeRound(slot, () => round);
  return round;
}

const NOTHING_JUDGED: JudgedRound = { tries: [], status: "playing", answer: null };
let queue: Promise<unknown> = Promise.resolve();

/** Guesses are taken in the order made, however slow the link. With none, the round is scored again. */
export function play(slot: Slot, ...codes: string[]) {
  const today = localDay(new Date());
  const played = queue.then(() => score(slot, codes, today));
  queue = played.catch(() => {});
  return played;
}

export async function openDay(day: string) {
  const puzzle = await api<DailyPuzzle>(`daily/${day}`);
  const round = freshSave().days[day];
  // An unfinished round may have come from the old version, or from another server.
  if (isBegun(round) && !isFinished(round)) await play(dailySlot(day));
  return puzzle;
}
