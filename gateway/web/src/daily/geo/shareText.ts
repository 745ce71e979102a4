/** A finished round as text that gives nothing away. */

import { TRIES } from "../../core/protocol/rules";
import { squares } from "../../games/geo/squares";
import { emojiSquares, type ShareFacts } from "../sharing";
import { type GeoRound, type Guess, stars } from "./round";

const ARROWS = { N: "⬆️", NE: "↗️", E: "➡️", SE: "↘️", S: "⬇️", SW: "↙️", W: "⬅️", NW: "↖️" };

export function shareText(round: GeoRound, { heading, address, highContrast }: ShareFacts): string {
  const line = ({ proximity, direction }: Guess) =>
    emojiSquares(squares(proximity), highContrast) +
    (proximity === 100 ? "🎉" : direction ? ARROWS[direction] : "");
  const score = round.status === "won" ? round.guesses.length : "X";
  const best = Math.max(...round.guesses.map(({ proximity }) => proximity));
  // A shape that was never seen cannot have been harder for being turned.
  const challenge = round.hidden ? "🙈" : round.rotated && "🌀";
  const headline = [heading, `${score}/${TRIES}`, `(${best}%)`, challenge, round.archive && "🗓️"];
  return [
    headline.filter(Boolean).join(" "),
    ...round.guesses.map(line),
    "⭐".repeat(stars(round)),
    address,
  ]
    .filter(Boolean)
    .join("\n");
}
