/** A puzzle on the server together with its round in the save: all that daily and practice differ in. */

import { api, Refused } from "../../core/api";
import { language } from "../../core/i18n/language";
import type { JudgedRound } from "../../core/protocol/messages";
import { settings } from "../../core/settings";
import { localDay } from "./dates";
import {
  type Challenge,
  guessedCodes,
  isArchive,
  isFinished,
  type Round,
  scored,
  withSettings,
} from "./round";
import { type Save, withDay, withPractice } from "./save";
import { changeSave, freshSave } from "./saveStore";

export interface Table {
  /** The puzzle's address under `/api/`. */
  path: string;
  /** Left out in practice. */
  day?: string;
  read(save: Save): Round | undefined;
  write(save: Save, round: Round): Save;
}

export const dailyTable = (day: string): Table => ({
  path: `daily/${day}`,
  day,
  read: (save) => save.days[day],
  write: (save, round) => withDay(save, day, round),
});

export const practiceTable = (id: string): Table => ({
  path: `practice/${encodeURIComponent(id)}`,
  read: ({ practice }) => (practice?.id === id ? practice.round : undefined),
  write: (save, round) => withPractice(save, id, round),
});

export function roundAt(table: Table, save: Save): Round {
  const { hide, rotate } = settings.get();
  return withSettings(table.read(save), hide, rotate);
}

export const changeRound = (table: Table, change: (round: Round) => Round) =>
  changeSave((save) =>
    table.write(save, change(table.read(save) ?? withSettings(undefined, true, true))),
  );

export const lift = (table: Table, challenge: keyof Challenge) =>
  changeRound(table, (round) => ({ ...round, [challenge]: false }));

/** The last reply, because the result card asks again for what the last guess brought. */
let last: { request: string; reply: JudgedRound } | undefined;

async function ask({ path }: Table, guesses: string[]): Promise<JudgedRound> {
  const address = `${path}/guesses?lang=${language.get()}`;
  const request = `${address} ${guesses}`;
  if (last?.request === request) return last.reply;
  const reply = await api<JudgedRound>(address, { body: { guesses } });
  last = { request, reply };
  return reply;
}

/** Guesses that were scored against another answer may run past the right one: those are dropped. */
export async function judge(table: Table, guesses: string[]): Promise<JudgedRound> {
  try {
    return await ask(table, guesses);
  } catch (error) {
    if (guesses.length < 2 || !(error instanceof Refused) || error.code !== "invalid") throw error;
    const shorter = await judge(table, guesses.slice(0, -1));
    if (shorter.status !== "won") throw error;
    return shorter;
  }
}

/** Scores the saved guesses and `more`. Null if another tab has ended the round meanwhile. */
async function score(table: Table, more: string[], today: string): Promise<Round | null> {
  const before = roundAt(table, freshSave());
  if (isFinished(before)) return null;
  const known = guessedCodes(before);
  const codes = [...new Set([...known, ...more])];
  const judged = codes.length ? await judge(table, codes) : NOTHING_JUDGED;
  const now = roundAt(table, freshSave());
  // Another tab guessed while this one waited: its guesses go first.
  if (`${guessedCodes(now)}` !== `${known}`) return score(table, more, today);
  const archive = !!table.day && isArchive(now, table.day, today);
  const round = scored({ ...now, archive }, judged);
  changeRound(table, () => round);
  return round;
}

const NOTHING_JUDGED: JudgedRound = { tries: [], status: "playing", answer: null };
let turn: Promise<unknown> = Promise.resolve();

/** Guesses are taken in the order made, however slow the link. With none, the round is scored again. */
export function play(table: Table, ...codes: string[]) {
  const today = localDay(new Date());
  const played = turn.then(() => score(table, codes, today));
  turn = played.catch(() => {});
  return played;
}
