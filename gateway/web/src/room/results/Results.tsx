import { useEffect } from "preact/hooks";
import { feedback } from "../../core/feedback";
import type { Results as Outcome } from "../../core/protocol/messages";
import { publicLink, titles } from "../../core/site";
import { siteText } from "../../site/text";
import { Button } from "../../ui/Button";
import { lazy } from "../../ui/lazy";
import { announce } from "../../ui/notices";
import { Sentence } from "../../ui/Sentence";
import { ShareButtons } from "../../ui/Share";
import { useSubmit } from "../../ui/useSubmit";
import { Waiting } from "../../ui/Waiting";
import { ChallengeButton } from "../challenges/ChallengeButton";
import { useRoom } from "../context";
import { HostButton } from "../lobby/HostButton";
import { kindOfRoom } from "../open/kind";
import { ReportButton } from "../report/ReportButton";
import { showsPlace } from "../show/ranks";
import { roomText } from "../text";
import { CsvButton } from "./CsvButton";
import { loneStanding, Marks, whyEnded } from "./Marks";
import { hasWinner, knockoutWinner, Podium, steps, whoWon } from "./Podium";
import { symbolLines } from "./shareText";

const ShareStandings = lazy(() => import("../open/ShareStandings"));
const Verdict = lazy(() => import("../challenges/Verdict"));

const MEDALS = ["🥇", "🥈", "🥉"];

export function Results() {
  const { results } = useRoom().room;
  return (
    <main class="results stack" tabIndex={-1}>
      {results ? <Scored results={results} /> : <Waiting>{roomText().results.counting}</Waiting>}
    </main>
  );
}

function Scored({ results }: { results: Outcome }) {
  const { answers, standings, teams = [] } = results;
  const t = roomText();
  const inRoom = useRoom();
  const { room, me, isHost, alone, firstMatch } = inRoom;
  const own = standings.find(({ player }) => player === me.player);
  const ownTeam = teams.find(({ team }) => team === own?.team);
  const won = hasWinner(standings);
  const lone = loneStanding(results, me.player);
  const kind = kindOfRoom(room);
  const why = alone && results.ended === "host" ? "" : whyEnded(results, kind);

  const headline = lone
    ? t.results.solvedOf(lone.solved, answers.length)
    : whoWon(results, me.player);
  const lastIn = lone ? "" : knockoutWinner(results, room.settings);
  const summary =
    own &&
    [
      ...(lone || !showsPlace(inRoom, own.place)
        ? []
        : [t.results.placeOf(t.ordinal(own.place), standings.length)]),
      t.points(own.points),
    ].join(" · ");

  useEffect(() => {
    announce([why || t.results.over, headline, lastIn, summary].filter(Boolean).join(" "));
    feedback(won && (ownTeam ?? own)?.place === 1 ? "win" : "guess");
  }, []);

  const shareText = [
    `${titles[room.settings.game]} · ${siteText().modes[room.settings.mode].name}`,
    ...(own ? [summary, ...symbolLines(own.puzzles)] : []),
    ...(lone ? [] : steps(results)).map(
      ({ place, name, inFull }) => `${MEDALS[place - 1]} ${name} · ${inFull}`,
    ),
    publicLink("/"),
  ].join("\n");

  const withAnswers = !room.settings.custom || !!own || room.match >= firstMatch;
  const csvInDock = isHost && !alone;
  // A teacher wants these two next, and a class's tables are several screens long.
  const leads = isHost && !own && withAnswers;
  return (
    <>
      <div class="centred">
        {why && <p>{why}</p>}
        <h2 class="headline">
          <Sentence text={headline} />
        </h2>
        {lastIn && (
          <p class="last-in">
            <Sentence text={lastIn} />
          </p>
        )}
        {!lone && <p class="muted">{summary}</p>}
        {room.challenge && <Verdict />}
      </div>
      {!lone && won && <Podium results={results} />}
      {leads && (
        <div class="row even">
          <ReportButton />
          <ChallengeButton results={results} />
        </div>
      )}
      <Marks results={results} withAnswers={withAnswers} withReport={!leads} />
      <div class="row even">
        {withAnswers && !leads && <ChallengeButton results={results} />}
        {kind === "league" ? <ShareStandings /> : <ShareButtons text={shareText} />}
        {withAnswers && !csvInDock && <CsvButton />}
      </div>
      <div class="dock">
        <div class="way-on">
          {csvInDock && <CsvButton short />}
          {alone && <ChangeGame />}
          <HostButton type="rematch" />
        </div>
      </div>
    </>
  );
}

/** Opens the settings for a solo player, since Play again starts at once. */
function ChangeGame() {
  const { act, setChoosing } = useRoom();
  const { submit } = useSubmit();
  const label = roomText().results.changeGame;
  function toSettings() {
    setChoosing(true);
    submit(() => act({ type: "rematch" }));
  }
  return <Button icon="settings" aria-label={label} title={label} onClick={toSettings} />;
}
