import { useMemo } from "preact/hooks";
import type { Results } from "../../core/protocol/messages";
import { useRoom } from "../context";
import type { Kind } from "../open/kind";
import { ReportButton } from "../report/ReportButton";
import { TeamResults } from "../teams/TeamTable";
import { roomText } from "../text";
import { Answers } from "./Answers";
import { Ranking, Series } from "./Ranking";
import { Score } from "./Score";

/** The reader's own line, if they were the only player. */
export const loneStanding = ({ standings }: Results, player: string) =>
  standings.length === 1 && standings[0]?.player === player ? standings[0] : undefined;

/** Why a game ended before everybody was done. */
export function whyEnded({ ended }: Results, kind?: Kind) {
  const t = roomText();
  if (kind && ended === "time") return t.overDays.ended[kind];
  return ended && ended !== "done" ? t.results.ended[ended] : "";
}

interface Props {
  results: Results;
  withAnswers: boolean;
  withReport?: boolean;
}

/** A finished game's ranking, answers and series. */
export function Marks({ results, withAnswers, withReport = true }: Props) {
  const { standings, series } = results;
  const answers = results.spellings ?? results.answers;
  const lone = loneStanding(results, useRoom().me.player);
  // Results never change, and a big room's table is too large to rebuild whenever somebody leaves.
  const ranking = useMemo(
    () => <Ranking standings={standings} answers={withAnswers ? answers : []} />,
    [roomText(), withAnswers],
  );
  return (
    <>
      {!lone && <TeamResults teams={results.teams} people={standings} />}
      {lone ? <Score of={lone} /> : ranking}
      {withAnswers && (
        <Answers answers={answers} alone={lone?.puzzles}>
          {!lone && withReport && <ReportButton />}
        </Answers>
      )}
      {!lone && <Series series={series} />}
    </>
  );
}
