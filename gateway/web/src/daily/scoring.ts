/** Has the server score a round's guesses, in step with other tabs. */

import { api } from "../core/api";
import { localDay } from "./dates";
import { isArchive, isFinished, type Round } from "./round";

export interface Scorer<R extends Round> {
  /** Left out in practice. */
  day?: string;
  /** The round as it is stored now, by whichever tab. */
  read(): R;
  write(round: R): void;
  /** The round's guesses as the server takes them. */
  guessesOf(round: R): string[];
  /** Returns the change that puts the scored guesses into the round. */
  judge(guesses: string[], round: R): Promise<(round: R) => R>;
}

/** Scores the saved guesses and `more`. Null if another tab has ended the round meanwhile. */
async function score<R extends Round>(
  scorer: Scorer<R>,
  more: string[],
  today: string,
): Promise<R | null> {
  const before = scorer.read();
  if (isFinished(before)) return null;
  const known = scorer.guessesOf(before);
  const scored = await scorer.judge([...new Set([...known, ...more])], before);
  const now = scorer.read();
  // Another tab guessed while this one waited: its guesses go first.
  if (`${scorer.guessesOf(now)}` !== `${known}`) return score(scorer, more, today);
  const round = scored({ ...now, archive: !!scorer.day && isArchive(now, scorer.day, today) });
  scorer.write(round);
  return round;
}

let queue: Promise<unknown> = Promise.resolve();

/** Guesses are taken in the order made, however slow the link. With none, the round is scored again. */
export function playInTurn<R extends Round>(scorer: Scorer<R>, guesses: string[]) {
  const today = localDay(new Date());
  const played = queue.then(() => score(scorer, guesses, today));
  queue = played.catch(() => {});
  return played;
}

/** The last reply, because the result card asks again for what the last guess brought. */
let last: { request: string; reply: unknown } | undefined;

/** Posts a round's guesses to an address under `/api/`. */
export async function askJudge<Reply>(address: string, body: object): Promise<Reply> {
  const request = address + JSON.stringify(body);
  if (last?.request !== request) last = { request, reply: await api<Reply>(address, { body }) };
  return last.reply as Reply;
}
