// Who gets an award beside the podium.
import type { PuzzleResult, Results, Standing } from "../../core/protocol/messages";
import { TRIES } from "../../core/protocol/rules";
import { peopleOnPodium } from "../results/winners";

export interface Award {
  kind: "fastest" | "comeback" | "persistent";
  winner: Standing;
  /** Tries for `fastest`, solves in a row for `comeback`, guesses for `persistent`. */
  figure: number;
}

const fewestTries = (puzzles: PuzzleResult[]) =>
  Math.min(...puzzles.filter(({ outcome }) => outcome === "solved").map(({ guesses }) => guesses));

/** The longest run of solves that came straight after a puzzle tried in vain. */
function longestComeback(puzzles: PuzzleResult[]) {
  const marks = puzzles.map(({ outcome, guesses }) => {
    if (outcome === "solved") return "s";
    return guesses > 0 ? "x" : "-";
  });
  return Math.max(0, ...(marks.join("").match(/xs+/g) ?? []).map((run) => run.length - 1));
}

/** Skipped nothing, and sat out no puzzle between two that they played. */
function keptGoing(puzzles: PuzzleResult[]) {
  const played = puzzles.map(({ guesses }) => (guesses ? "p" : "-")).join("");
  return !/p-+p/.test(played) && puzzles.every(({ outcome }) => outcome !== "skipped");
}

/** Each gives a player's figure, or 0 if they have not earned that award at all. */
const FIGURES: Record<Award["kind"], (player: Standing) => number> = {
  fastest: ({ puzzles, solved }) => (solved ? fewestTries(puzzles) : 0),
  comeback: ({ puzzles }) => longestComeback(puzzles),
  persistent: ({ puzzles, guesses }) => (guesses >= TRIES && keptGoing(puzzles) ? guesses : 0),
};

/**
 * Each award goes to the best at it among the people who are not on the podium. Of several who are
 * level, it goes to one who has none yet, and then to the one ranked lowest.
 */
export function awardsOf(results: Results): Award[] {
  const onPodium = peopleOnPodium(results);
  const people = results.standings.filter(
    (player) => !player.bot && !player.own_list && !onPodium.includes(player),
  );
  const awards: Award[] = [];
  for (const kind of Object.keys(FIGURES) as Award["kind"][]) {
    const figures = people.map(FIGURES[kind]).filter((figure) => figure > 0);
    const figure = kind === "fastest" ? Math.min(...figures) : Math.max(...figures);
    const best = people.filter((player) => FIGURES[kind](player) === figure).reverse();
    const winner = best.find((player) => awards.every((each) => each.winner !== player)) ?? best[0];
    if (winner) awards.push({ kind, winner, figure });
  }
  return awards;
}
