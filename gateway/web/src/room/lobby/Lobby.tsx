import { siteText } from "../../site/text";
import { Switch } from "../../ui/fields";
import { announce } from "../../ui/notices";
import { Sentence } from "../../ui/Sentence";
import { useRoom } from "../context";
import { Invitation } from "../Invitation";
import { Members } from "../Members";
import { isolated } from "../Name";
import { NewRoomButton } from "../NewRoomButton";
import { isAway, staysOpen } from "../open/kind";
import { RemoveAwayButton } from "../RemoveAwayButton";
import { LockSwitch, ProjectorButtons } from "../RoomMenu";
import { PastGamesButton } from "../results/PastGames";
import { OwnTeam } from "../teams/OwnTeam";
import { roomText } from "../text";
import { useChange } from "../timing";
import { useOptimistic } from "../useOptimistic";
import { nicknameOf } from "../useRoomNotices";
import { GameSummary } from "./GameSummary";
import { HostButton } from "./HostButton";
import { BotSettings } from "./MoreOptions";
import { SettingsForm } from "./SettingsForm";
import { useSettings } from "./useSettings";
import { When } from "./When";

export function Lobby() {
  return useRoom().alone ? <SoloSetup /> : <GroupLobby />;
}

function SoloSetup() {
  const setup = useSettings();
  return (
    <main class="solo-setup column stack" tabIndex={-1}>
      <section class="card stack setup">
        <SettingsForm {...setup} />
      </section>
      <section class="card">
        <BotSettings />
      </section>
      <div class="dock">
        <HostButton type="start" />
      </div>
    </main>
  );
}

function GroupLobby() {
  const t = roomText();
  const inRoom = useRoom();
  const { room, isHost, playing, ranked } = inRoom;
  const nickname = nicknameOf(inRoom);
  const [plays, ask] = useOptimistic(playing);
  const setup = useSettings();
  useChange(ranked.length, () => staysOpen(room) || announce(t.players(ranked.length)));
  // Over days, the puzzles are chosen first and people are invited afterwards.
  const gameFirst = isHost && setup.settings.days > 0;
  const game = (
    <section class="card stack setup">
      {isHost ? <SettingsForm {...setup} /> : <GameSummary />}
    </section>
  );
  return (
    <main class={isHost ? "lobby hosted" : "lobby"} tabIndex={-1}>
      {isHost && <When {...setup} />}
      {gameFirst && game}
      <section class="card stack">
        {nickname && (
          <p class="nickname">
            <Sentence text={t.yourName(isolated(nickname))} />
          </p>
        )}
        <OwnTeam />
        <h2>
          {room.locked ? t.lobby.locked : t.lobby.invite} <Arrivals />
        </h2>
        <Invitation />
      </section>
      <section class="card stack">
        <PastGamesButton />
        {isHost && room.match > 1 && <NewRoomButton />}
        {isHost && room.match > 1 && <RemoveAwayButton />}
        <Switch
          label={siteText().playToo}
          checked={plays}
          onChange={(on) => ask({ type: "set_playing", playing: on }, on)}
        />
        {isHost && <LockSwitch />}
        {isHost && <ProjectorButtons />}
      </section>
      {!gameFirst && game}
      {/* Last, so that nothing moves under a finger as it grows. */}
      <section class="card">
        <Members />
      </section>
      <div class="dock">
        <HostButton type="start" />
      </div>
    </main>
  );
}

/** Who is here, the newest first, on one line. The whole list is a long way down on a phone. */
function Arrivals() {
  const t = roomText();
  const { room, rows, ranked } = useRoom();
  const names = [...rows.values()].filter((row) => row.playing).map((row) => isolated(row.name));
  const away = ranked.filter(({ row }) => isAway(room, row)).length;
  const counts = [t.players(ranked.length), away > 0 && t.countAway(away)];
  return (
    <small class="arrivals" aria-hidden="true">
      <b>{counts.filter(Boolean).join(" · ")}</b>{" "}
      <span translate={false}>{names.reverse().join(", ")}</span>
    </small>
  );
}
