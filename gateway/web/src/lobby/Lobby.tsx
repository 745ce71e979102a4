import "./lobby.css";
import { homeText } from "../home/text";
import { useRoom } from "../room/context";
import { Invitation } from "../room/Invitation";
import { Members } from "../room/Members";
import { isolated } from "../room/Name";
import { LockSwitch, ProjectorButtons } from "../room/RoomMenu";
import { roomText } from "../room/text";
import { useChange } from "../room/timing";
import { useHoped } from "../room/useHoped";
import { Switch } from "../ui/fields";
import { announce } from "../ui/notices";
import { GameSummary } from "./GameSummary";
import { HostButton } from "./HostButton";
import { SettingsForm } from "./SettingsForm";

export function Lobby() {
  const t = roomText();
  const { isHost, playing, ranked } = useRoom();
  const [plays, ask] = useHoped(playing);
  useChange(ranked.length, () => announce(t.players(ranked.length)));
  return (
    <main class="lobby" tabIndex={-1}>
      <section class="card stack">
        <h2>
          {t.lobby.invite} <Arrivals />
        </h2>
        <Invitation />
      </section>
      <section class="card stack">
        <Switch
          label={homeText().playToo}
          checked={plays}
          onChange={(on) => ask({ type: "set_playing", playing: on }, on)}
        />
        {isHost && <LockSwitch />}
        {isHost && <ProjectorButtons />}
      </section>
      <section class="card stack setup">{isHost ? <SettingsForm /> : <GameSummary />}</section>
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
  const { rows, ranked } = useRoom();
  const names = [...rows.values()].filter((row) => row.playing).map((row) => isolated(row.name));
  return (
    <small class="arrivals" aria-hidden="true">
      <b>{roomText().players(ranked.length)}</b> {names.reverse().join(", ")}
    </small>
  );
}
