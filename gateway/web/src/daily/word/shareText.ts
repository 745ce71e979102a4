/** A finished round as text that gives nothing away. */

import { TRIES } from "../../core/protocol/rules";
import { emojiSquares, type ShareFacts } from "../sharing";
import type { WordRound } from "./round";

export function shareText(round: WordRound, facts: ShareFacts): string {
  const used = round.status === "won" ? round.guesses.length : "X";
  const score = `${used}/${TRIES}${round.hard ? "*" : ""}`;
  return [
    [facts.heading, score, round.archive && "🗓️"].filter(Boolean).join(" "),
    ...round.guesses.map(({ colours }) => emojiSquares(colours, facts.highContrast)),
    facts.address,
  ].join("\n");
}
