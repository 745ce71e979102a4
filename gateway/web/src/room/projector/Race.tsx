import { useRef } from "preact/hooks";
import type { Ranked } from "../../core/connection/state";
import { feedback } from "../../core/feedback";
import { number } from "../../core/i18n/format";
import type { Row } from "../../core/protocol/messages";
import { siteText } from "../../site/text";
import { Icon } from "../../ui/Icon";
import { useRoom } from "../context";
import { Avatar, Name } from "../Name";
import { useThrottled } from "../play/crowd";
import { Colours } from "../play/Leaderboard";
import { hidesRanks } from "../show/ranks";
import { LiveTeams } from "../teams/LiveTeams";
import { roomText } from "../text";
import { useChange } from "../timing";
import { Clock } from "./Clock";
import { progressOf } from "./figures";
import { Stage } from "./Stage";
import { projectorText } from "./text";

const LANES = 8;
const TOP_LANES = 5;
const LATEST_SOLVES = 5;
/** The track has a line for every puzzle up to this many, and then for every fifth. */
const MARKED = 20;

/** A game at each player's own pace: lanes for the leaders, and one for all the others. */
export function Race() {
  const t = roomText();
  const inRoom = useRoom();
  const { room, rows, ranked: live } = inRoom;
  const hidden = hidesRanks(inRoom);
  const { settings } = room;
  const ranked = useThrottled(live, live.length);
  const leaders = ranked.slice(0, hidden ? TOP_LANES : LANES);
  const others = ranked.slice(leaders.length).map(({ row }) => row);
  // Lanes keep their order in the page and move by their style, which the browser then animates.
  const joined = [...rows.keys()];
  const turn = ({ player }: Row) => joined.indexOf(player);
  const marks = settings.puzzles > MARKED ? settings.puzzles / 5 : settings.puzzles;
  return (
    <Stage class="race">
      <div class="show-head">
        <h2>
          {siteText().modes[settings.mode].name}
          <small>
            {t.setup.count[settings.game](settings.puzzles)} ·{" "}
            {t.projector.finished(ranked.filter(({ row }) => row.done).length, ranked.length)}
          </small>
        </h2>
        <Clock />
      </div>
      <section class="panel course" style={{ "--marks": marks, "--lanes": leaders.length }}>
        <ol class="lanes" aria-label={t.leaderboard}>
          {leaders
            .map((each, lane) => ({ ...each, lane }))
            .sort((a, b) => turn(a.row) - turn(b.row))
            .map((each) => (
              <Lane key={each.row.player} {...each} />
            ))}
        </ol>
        {others.length > 0 && (
          <div class="lane pack">
            <p>{projectorText().more(others.length)}</p>
            <div class="track" aria-hidden="true">
              {others
                .sort((a, b) => turn(a) - turn(b))
                .map((row) => (
                  <i
                    key={row.player}
                    data-team={hidden ? undefined : row.team}
                    class={row.out ? "out" : undefined}
                    style={{
                      "--along": progressOf(row, settings.puzzles),
                      // The golden ratio spreads any number of dots evenly.
                      "--across": (turn(row) * 0.618) % 1,
                      "--ahead": (turn(row) * 0.414) % 1,
                    }}
                  />
                ))}
            </div>
          </div>
        )}
      </section>
      <LatestSolves ranked={ranked} />
      <LiveTeams />
    </Stage>
  );
}

function Lane({ row, place, lane }: Ranked & { lane: number }) {
  const t = roomText();
  const { puzzles } = useRoom().room.settings;
  const progress = row.out ? t.out : row.done ? t.done : t.puzzleOf(row.round + 1, puzzles);
  return (
    <li class={row.out ? "lane out" : "lane"} data-team={row.team} style={{ "--lane": lane }}>
      <b class="rank">{row.solved ? place : ""}</b>
      <Name of={row} />
      <span class="sr-only">{progress}</span>
      <div class="track" style={{ "--along": progressOf(row, puzzles) }}>
        <div class="runner">
          <Avatar of={row} />
        </div>
      </div>
      <div class="latest" aria-hidden={row.done}>
        {row.done ? progress : <Colours of={row.latest} />}
      </div>
      <b class="score" role="img" aria-label={t.points(row.points)}>
        {number(row.points)}
      </b>
    </li>
  );
}

/** Everybody's name gets onto the screen this way, wherever they stand. */
function LatestSolves({ ranked }: { ranked: Ranked[] }) {
  const seen = useRef({ solved: new Map<string, number>(), latest: [] as Row[] }).current;
  for (const { row } of ranked) {
    if (row.solved > (seen.solved.get(row.player) ?? row.solved)) {
      const others = seen.latest.filter(({ player }) => player !== row.player);
      seen.latest = [row, ...others].slice(0, LATEST_SOLVES);
    }
    seen.solved.set(row.player, row.solved);
  }
  useChange(seen.latest, () => feedback("guess"));
  // The host may have removed somebody because of their name.
  const present = seen.latest.filter((each) =>
    ranked.some(({ row }) => row.player === each.player),
  );
  return (
    <section class="latest-solves">
      {present.length > 0 && <h3>{projectorText().justSolved}</h3>}
      <ul class="name-tags">
        {present.map((row) => (
          <li key={`${row.player} ${row.solved}`} class="solved">
            <Icon name="check" />
            <Name of={row} />
          </li>
        ))}
      </ul>
    </section>
  );
}
