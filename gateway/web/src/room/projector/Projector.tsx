import type { Row } from "../../core/protocol/messages";
import { titles } from "../../core/site";
import { coreText } from "../../core/text";
import { useFullscreen } from "../../core/useFullscreen";
import { IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { Sentence } from "../../ui/Sentence";
import { TopBar } from "../../ui/TopBar";
import { Waiting } from "../../ui/Waiting";
import { useRoom } from "../context";
import { Code, QrCode, shortLink } from "../Invitation";
import { GameSummary } from "../lobby/GameSummary";
import { HostButton } from "../lobby/HostButton";
import { isolated, Name } from "../Name";
import { isAway, kindOfRoom, staysOpen } from "../open/kind";
import { Countdown } from "../play/Countdown";
import { Wall } from "../play/Wall";
import { MenuButton } from "../RoomBar";
import { CsvButton } from "../results/CsvButton";
import { whyEnded } from "../results/Marks";
import { PastGamesButton } from "../results/PastGames";
import { hasWinner, Podium, whoWon } from "../results/Podium";
import { Ranking, Series } from "../results/Ranking";
import { ShuffleButton } from "../teams/Dealing";
import { TeamGroups } from "../teams/TeamGroups";
import { TeamResults } from "../teams/TeamTable";
import { roomText } from "../text";

export { default as styles } from "./projector.css?url";

const OpenWall = lazy(() => import("../open/OpenWall"));

const SCREENS = {
  lobby: Welcome,
  countdown: Countdown,
  playing: Wall,
  intermission: Wall,
  finished: FinalResults,
};

/** The room for a big screen. Nothing under here draws a guess or an answer. */
export default function Projector() {
  const t = roomText();
  const { room, seat, isHost, setProjecting } = useRoom();
  const [fullscreen, toggleFullscreen] = useFullscreen();
  const Shown = staysOpen(room) && room.phase === "playing" ? OpenWall : SCREENS[room.phase];
  return (
    <div class="projector">
      <TopBar title={titles[room.settings.game]}>
        {Shown !== Welcome && Shown !== OpenWall && <JoinNote />}
        {document.fullscreenEnabled && (
          <IconButton
            icon="fullscreen"
            label={coreText().fullscreen}
            aria-pressed={fullscreen}
            onClick={toggleFullscreen}
          />
        )}
        {isHost && <MenuButton />}
        {seat.purpose !== "projector" && (
          <IconButton icon="close" label={t.projector.hide} onClick={() => setProjecting(false)} />
        )}
      </TopBar>
      <Shown />
    </div>
  );
}

function JoinNote() {
  const { code, locked } = useRoom().room;
  return locked ? (
    <p class="join-note">
      <Icon name="lock" /> {roomText().lobby.locked}
    </p>
  ) : (
    <div class="join-note">
      <span translate={false}>{shortLink("")}</span>
      <Code code={code} />
      <QrCode code={code} />
    </div>
  );
}

function Welcome() {
  const t = roomText();
  const { room, ranked } = useRoom();
  // So that a latecomer sees their name in a full room too.
  const newest = ranked.map(({ row }) => row).reverse();
  const names = (rows: Row[]) => (
    <ul class="facts">
      {rows.map((row) => (
        <li key={row.player} class={isAway(room, row) ? "away" : undefined}>
          <Name of={row} />
          {isAway(room, row) && <span class="sr-only">{t.away}</span>}
        </li>
      ))}
    </ul>
  );
  return (
    <main class={room.settings.teams > 4 ? "welcome many-teams" : "welcome"}>
      <div class="welcome-code">
        <p>
          <Sentence
            text={
              room.locked
                ? `${t.lobby.locked}. ${t.lobby.lockHint}`
                : t.projector.joinAt(isolated(shortLink("")))
            }
          />
        </p>
        <Code code={room.code} />
      </div>
      {room.locked ? (
        <div class="padlock">
          <Icon name="lock" />
        </div>
      ) : (
        <QrCode code={room.code} />
      )}
      <section class="card stack">
        <GameSummary />
        <HostButton type="start" />
        <ShuffleButton />
        <PastGamesButton />
      </section>
      <section class="stack">
        <h2>{t.players(ranked.length)}</h2>
        {!ranked.length && <p class="muted">{t.waitingForRows}</p>}
        {room.settings.teams ? <TeamGroups rows={newest} list={names} /> : names(newest)}
      </section>
    </main>
  );
}

function FinalResults() {
  const { room } = useRoom();
  const { results } = room;
  const why = results && whyEnded(results, kindOfRoom(room));
  return (
    <main class="finale">
      {results ? (
        <>
          <div class="stack">
            {why && <p class="centred">{why}</p>}
            <h2 class="headline centred">
              <Sentence text={whoWon(results)} />
            </h2>
            {hasWinner(results.standings) && <Podium results={results} />}
            <div class="way-on">
              <HostButton type="rematch" />
              <CsvButton />
              <PastGamesButton />
            </div>
          </div>
          <div class="stack">
            <TeamResults teams={results.teams} />
            <Ranking standings={results.standings} answers={[]} />
            <Series series={results.series} />
          </div>
        </>
      ) : (
        <Waiting>{roomText().results.counting}</Waiting>
      )}
    </main>
  );
}
