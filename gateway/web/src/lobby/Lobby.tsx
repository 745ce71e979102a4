import "./lobby.css";
import { homeText } from "../home/text";
import { useRoom } from "../room/context";
import { Invitation } from "../room/Invitation";
import { Members } from "../room/Members";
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
      <div class="stack">
        <section class="card stack">
          <h2>{t.lobby.invite}</h2>
          <Invitation />
        </section>
        <section class="card stack">
          <Members />
          <Switch
            label={homeText().playToo}
            checked={plays}
            onChange={(on) => ask({ type: "set_playing", playing: on }, on)}
          />
          {isHost && <LockSwitch />}
          {isHost && <ProjectorButtons />}
        </section>
      </div>
      <section class="card stack">{isHost ? <SettingsForm /> : <GameSummary />}</section>
      <div class="dock">
        <HostButton type="start" />
      </div>
    </main>
  );
}
