import { useMemo } from "preact/hooks";
import { feedback } from "../../core/feedback";
import type { Row } from "../../core/protocol/messages";
import type { OpenPuzzle } from "../../games/slide";
import { SLIDES } from "../../games/slides";
import { Fit } from "../../ui/Fit";
import { Icon } from "../../ui/Icon";
import { useRoom } from "../context";
import { Name } from "../Name";
import { isAway } from "../open/kind";
import { useThrottled } from "../play/crowd";
import { Colours } from "../play/Leaderboard";
import { LiveTeams } from "../teams/LiveTeams";
import { roomText } from "../text";
import { useChange } from "../timing";
import { Clock } from "./Clock";
import { gridIn, hasSolved } from "./figures";
import { SolvedCount } from "./SolvedCount";
import { Stage } from "./Stage";
import { StillIn } from "./StillIn";
import { projectorText } from "./text";

/** With more players than this, only those who have solved it are named. */
const ALL_NAMED = 48;
/** So few that each can have a row beside the puzzle. */
const FEW = 4;

function useOpenPuzzle(): OpenPuzzle {
  const { room, lastClue } = useRoom();
  const current = lastClue?.match === room.match && lastClue.round === room.round;
  const {
    clue,
    shape = null,
    letters = null,
    hint = null,
  }: Partial<OpenPuzzle> = current ? lastClue : {};
  return { clue, shape, letters, hint };
}

/** While everybody is on one puzzle: that puzzle, the clock, and who has solved it. */
export function Round() {
  const t = roomText();
  const { room, rows, ranked } = useRoom();
  const { round, settings } = room;
  const { Puzzle, wide } = SLIDES[settings.game];
  const players = [...useThrottled(rows, ranked.length).values()].filter(
    (row) => row.playing && !row.out,
  );
  const solvers = players.filter((row) => hasSolved(row, round));
  useChange(solvers.length, (before) => solvers.length > before && feedback("guess"));
  return (
    <Stage class={wide ? "round wide" : "round"}>
      <div class="show-head">
        <h2>
          {t.play.prompt[settings.game]}
          <small>{t.puzzleOf((round ?? 0) + 1, settings.rounds)}</small>
        </h2>
        <StillIn />
        <Clock />
      </div>
      <section class="panel puzzle">
        <Puzzle puzzle={useOpenPuzzle()} grids={players.map((row) => gridIn(row, round))} />
      </section>
      <section class="solvers">
        <SolvedCount solved={solvers.length} players={players.length} />
        {players.length > ALL_NAMED ? <Solvers rows={solvers} /> : <Everybody rows={players} />}
      </section>
      <LiveTeams />
    </Stage>
  );
}

function Everybody({ rows }: { rows: Row[] }) {
  const { room } = useRoom();
  return (
    <Fit least={0.6} most={3} watch={rows.length}>
      <ul class={rows.length > FEW ? "desks" : "desks few"}>
        {rows.map((row) => {
          const tries = gridIn(row, room.round);
          const solved = hasSolved(row, room.round);
          const resting = isAway(room, row) || (row.done && row.round === room.round);
          return (
            <li key={row.player} class={solved ? "solved" : resting ? "resting" : undefined}>
              <Name of={row} />
              <div>
                {solved ? (
                  <>
                    <Icon name="check" />
                    {tries.length > 0 && projectorText().tries(tries.length)}
                  </>
                ) : (
                  <Colours of={tries.at(-1) ?? null} />
                )}
              </div>
            </li>
          );
        })}
      </ul>
    </Fit>
  );
}

/** In the order in which they were seen to solve it, so that no name moves. */
function Solvers({ rows }: { rows: Row[] }) {
  const order = useMemo(() => new Map<string, number>(), []);
  for (const { player } of rows) if (!order.has(player)) order.set(player, order.size);
  const turn = ({ player }: Row) => order.get(player) ?? 0;
  return (
    <Fit least={0.5} most={2} watch={rows.length}>
      <ul class="name-tags">
        {[...rows]
          .sort((a, b) => turn(a) - turn(b))
          .map((row) => (
            <li key={row.player} class="solved">
              <Name of={row} />
            </li>
          ))}
      </ul>
    </Fit>
  );
}
