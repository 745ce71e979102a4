/** A slot is a puzzle's address on the server and its round's place in the save: a day, or practice. */

import { api, Refused } from "../../core/api";
import { language } from "../../core/i18n/language";
import type { DailyPuzzle, JudgedRound, PracticePuzzle } from "../../core/protocol/messages";
import { settings } from "../../core/settings";

import { isBegun, isFinished } from "../round";
import { withDay, withPractice } from "../save";
import { askJudge, playInTurn, type Scorer } from "../scoring";
import type { GeoSave } from "./format";
import type { Miss } from "./practice/plan";
import { noteEnd } from "./practice/planStore";
import { type Challenge, type GeoRound, guessedCodes, scored, withSettings } from "./round";
import { changeSave, freshSave } from "./saves";

export interface Slot {
  /** The puzzle's address under `/api/`. */
  path: string;
  /** Left out in practice. */
  day?: string;
  clue: Miss["clue"];
  read(save: GeoSave): GeoRound | undefined;
  write(save: GeoSave, round: GeoRound): GeoSave;
}

export const dailySlot = (day: string): Slot => ({
  path: `daily/${day}`,
  day,
  clue: "outline",
  read: (save) => save.days[day],
  write: (save, round) => withDay(save, day, round),
});

export const practiceSlot = ({ id, clue }: PracticePuzzle): Slot => ({
  // An instance of the first release sends no clue.
  clue: clue?.kind ?? "outline",
  path: `practice/${encodeURIComponent(id)}`,
  read: ({ practice }) => (practice?.id === id ? practice.round : undefined),
  write: (save, round) => withPractice(save, id, round),
});

export function roundAt(slot: Slot, save: GeoSave): GeoRound {
  const { hide, rotate } = settings.get();
  const outline = slot.clue === "outline";
  return withSettings(slot.read(save), outline && hide, outline && rotate);
}

export const changeRound = (slot: Slot, change: (round: GeoRound) => GeoRound) =>
  changeSave((save) =>
    slot.write(save, change(slot.read(save) ?? withSettings(undefined, true, true))),
  );

export const lift = (slot: Slot, challenge: keyof Challenge) =>
  changeRound(slot, (round) => ({ ...round, [challenge]: false }));

/** Guesses that were scored against another answer may run past the right one: those are dropped. */
export async function judge(slot: Slot, guesses: string[]): Promise<JudgedRound> {
  try {
    return await askJudge<JudgedRound>(`${slot.path}/guesses?lang=${language.get()}`, { guesses });
  } catch (error) {
    if (guesses.length < 2 || !(error instanceof Refused) || error.code !== "invalid") throw error;
    const shorter = await judge(slot, guesses.slice(0, -1));
    if (shorter.status !== "won") throw error;
    return shorter;
  }
}

/** The answer of a practice round that was given up. */
export const concede = (slot: Slot, guesses: string[]) =>
  askJudge<JudgedRound>(`${slot.path}/answer?lang=${language.get()}`, { guesses });

const NOTHING_JUDGED: JudgedRound = { tries: [], status: "playing", answer: null };

const scorerOf = (
  slot: Slot,
  ask: (codes: string[]) => Promise<JudgedRound>,
): Scorer<GeoRound> => ({
  day: slot.day,
  read: () => roundAt(slot, freshSave()),
  write: (round) => changeRound(slot, () => round),
  guessesOf: guessedCodes,
  async judge(codes) {
    const judged = await ask(codes);
    return (round) => {
      const { answer, status } = judged;
      if (answer && !slot.day) noteEnd({ place: answer.code, clue: slot.clue }, status === "won");
      return scored(round, judged);
    };
  },
});

export const play = (slot: Slot, ...codes: string[]) =>
  playInTurn(
    scorerOf(slot, async (all) => (all.length ? judge(slot, all) : NOTHING_JUDGED)),
    codes,
  );

export const giveUp = (slot: Slot) =>
  playInTurn(
    scorerOf(slot, (all) => concede(slot, all)),
    [],
  );

export async function openDay(day: string) {
  const puzzle = await api<DailyPuzzle>(`daily/${day}`);
  const round = freshSave().days[day];
  // An unfinished round may have come from the old version, or from another server.
  if (isBegun(round) && !isFinished(round)) await play(dailySlot(day));
  return puzzle;
}
