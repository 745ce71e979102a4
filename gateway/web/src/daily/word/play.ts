/** A day's round, between the save and the server. */

import { api, Refused } from "../../core/api";
import type { BoardReview, DailyWord, JudgedWordRound } from "../../core/protocol/messages";
import { settings } from "../../core/settings";
import { isBegun, isFinished } from "../round";
import { withDay } from "../save";
import { askJudge, playInTurn, type Scorer } from "../scoring";
import type { WordLanguage } from "./format";
import { guessedWords, scored, type WordRound, withSettings } from "./round";
import { savesOf } from "./saves";

export interface Day {
  language: WordLanguage;
  day: string;
}

const addressOf = ({ language, day }: Day, part = "") =>
  `words/daily/${day}${part}?language=${language}`;

const ask = (puzzle: Day, guesses: string[], hard: boolean) =>
  askJudge<JudgedWordRound>(addressOf(puzzle, "/guesses"), { guesses, hard });

/** Which guess the server refused, counted from 0. NaN for any other error. */
const refusedGuess = (error: unknown) =>
  Number(error instanceof Refused ? /^guesses\.(\d)$/.exec(`${error.details.field}`)?.[1] : NaN);

/**
 * The first `saved` guesses may have been made on another server, or with an older word list. One
 * that is refused now is dropped, and one that breaks hard mode here ends hard mode.
 */
async function judge(
  puzzle: Day,
  guesses: string[],
  saved: number,
  hard: boolean,
): Promise<[JudgedWordRound, boolean]> {
  if (!guesses.length) return [{ tries: [], status: "playing", answer: null }, hard];
  try {
    return [await ask(puzzle, guesses, hard), hard];
  } catch (error) {
    const refused = refusedGuess(error);
    const { code } = error as Refused;
    if (refused > 0 && code === "invalid")
      return judge(puzzle, guesses.slice(0, refused), saved, hard);
    if (!(refused < saved)) throw error;
    if (code === "hard_mode") return judge(puzzle, guesses, saved, false);
    const others = guesses.filter((_, index) => index !== refused);
    return judge(puzzle, others, saved - 1, hard);
  }
}

function scorerOf(puzzle: Day): Scorer<WordRound> {
  const { freshSave, changeSave } = savesOf(puzzle.language);
  return {
    day: puzzle.day,
    read: () => withSettings(freshSave().days[puzzle.day], settings.get().hard),
    write: (round) => changeSave((save) => withDay(save, puzzle.day, round)),
    guessesOf: guessedWords,
    async judge(words, before) {
      const [judged, hard] = await judge(puzzle, words, before.guesses.length, before.hard);
      return (round) => scored(round, judged, hard);
    },
  };
}

export const play = (puzzle: Day, ...words: string[]) => playInTurn(scorerOf(puzzle), words);

export async function openDay(puzzle: Day) {
  const opened = await api<DailyWord>(addressOf(puzzle));
  const round = savesOf(puzzle.language).freshSave().days[puzzle.day];
  // An unfinished round may have come from another server.
  if (isBegun(round) && !isFinished(round)) await play(puzzle);
  return opened;
}

/** Null for a round that this server does not score the same: it had another answer. */
export async function answerOf(puzzle: Day, round: WordRound) {
  try {
    const { answer } = await ask(puzzle, guessedWords(round), round.hard);
    return answer?.spelling === round.spelling ? answer : null;
  } catch (error) {
    if (refusedGuess(error) >= 0) return null;
    throw error;
  }
}

export const reviewOf = (puzzle: Day, round: WordRound) =>
  api<BoardReview>(addressOf(puzzle, "/review"), {
    body: { guesses: guessedWords(round), hard: round.hard },
  });
