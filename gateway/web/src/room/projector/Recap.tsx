import { useEffect } from "preact/hooks";
import { feedback } from "../../core/feedback";
import { Button } from "../../ui/Button";
import { Fit } from "../../ui/Fit";
import { Icon } from "../../ui/Icon";
import { useSubmit } from "../../ui/useSubmit";
import { useRoom } from "../context";
import { Name } from "../Name";
import { Timer } from "../play/Timer";
import { outInRound } from "../show/field";
import { showsPlace } from "../show/ranks";
import { LiveTeams } from "../teams/LiveTeams";
import { roomText } from "../text";
import { climbOf, gridIn, hasSolved } from "./figures";
import { AnswerPanel, TriesPanel } from "./Lesson";
import { Places } from "./Places";
import { SpaceKey } from "./SpaceKey";
import { Stage } from "./Stage";
import { StillIn } from "./StillIn";
import { projectorText } from "./text";
import { useClicker } from "./useClicker";
import { useLead } from "./useLead";

const LEADERS = 5;

/** Between two shared rounds: what the answer was, how it went, and where that leaves everybody. */
export function Recap({ placesBefore }: { placesBefore: Map<string, number> }) {
  const t = projectorText();
  const inRoom = useRoom();
  const { room, ranked } = inRoom;
  const { recap, settings } = room;
  const round = room.round ?? 0;
  const rows = ranked.map(({ row }) => row);
  const solvers = rows.filter((row) => hasSolved(row, round));
  const wentOut = rows.filter((row) => outInRound(room, row) === round);
  const staying = rows.filter(({ out }) => !out).length;
  // Going out tells a player's place.
  const named = showsPlace(inRoom, staying + 1);
  useEffect(() => feedback("go"), []);
  return (
    <Stage class={recap?.answer ? "lesson" : "lesson no-answer"}>
      <div class="show-head">
        <h2>
          {roomText().puzzleOf(round + 1, settings.rounds)}
          {!recap?.answer && <small>{roomText().setup.reveal}</small>}
        </h2>
        <StillIn />
        <NextRound />
      </div>
      {recap?.answer && (
        <AnswerPanel
          round={round}
          answer={recap.answer}
          spelling={recap.spelling ?? recap.answer}
        />
      )}
      <TriesPanel
        solved={recap?.solved ?? solvers.length}
        players={recap?.players ?? rows.length}
        tries={solvers.map((row) => gridIn(row, round).length)}
      />
      {wentOut.length ? (
        <section class="panel went-out">
          <h3>{t.wentOut(wentOut.length)}</h3>
          {named ? (
            <Fit least={0.5} most={2.2} watch={wentOut.length}>
              <ul class="name-tags">
                {wentOut.map((row) => (
                  <li key={row.player}>
                    <Name of={row} />
                  </li>
                ))}
              </ul>
            </Fit>
          ) : (
            <Field staying={staying} out={wentOut.length} />
          )}
        </section>
      ) : (
        <Leaders placesBefore={placesBefore} />
      )}
      <LiveTeams />
    </Stage>
  );
}

/** A mark for each player of the round, without names. */
function Field({ staying, out }: { staying: number; out: number }) {
  return (
    <Fit least={0.3} most={3} watch={staying + out}>
      <div class="field-marks" aria-hidden="true">
        {Array.from({ length: staying + out }, (_, at) => (
          <i class={at < staying ? undefined : "out"} />
        ))}
      </div>
    </Fit>
  );
}

function Leaders({ placesBefore }: { placesBefore: Map<string, number> }) {
  const { room, ranked } = useRoom();
  const lines = ranked.map((each) => ({
    ...each.row,
    place: each.place,
    climb: climbOf(each, placesBefore, room.round),
  }));
  const scorers = lines.filter(({ solved }) => solved > 0);
  const leaders = scorers.slice(0, LEADERS);
  const [climber] = lines
    .filter((line) => !leaders.includes(line))
    .sort((a, b) => b.climb - a.climb);
  return (
    <section class="panel leaders">
      <h3 class="sr-only">{roomText().leaderboard}</h3>
      {leaders.length ? <Places lines={leaders} most={2} /> : <p>{projectorText().noLeader}</p>}
      {!!climber?.climb && (
        <p class="climber">
          <span class="climb">
            <Icon name="arrow" />
          </span>
          <Name of={climber} /> <span>{projectorText().climbed(climber.climb)}</span>
        </p>
      )}
    </section>
  );
}

/** The wait for the next round, which the host can end with a key or a button. */
function NextRound() {
  const t = projectorText();
  const { room } = useRoom();
  const lead = useLead();
  const { submit, busy } = useSubmit();
  const next = () => lead && submit(() => lead({ type: "next" }));
  useClicker((by) => by > 0 && next());
  const waits = room.ends_at === null;
  return (
    <div class="clock">
      {lead ? (
        <Button kind={waits ? "primary" : "plain"} icon="play" aria-busy={busy} onClick={next}>
          {t.nextRound} <SpaceKey />
        </Button>
      ) : (
        waits && <p>{t.hostGoesOn}</p>
      )}
      {!waits && <Timer />}
    </div>
  );
}
