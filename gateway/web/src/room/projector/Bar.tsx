import { feedback } from "../../core/feedback";
import { changeSettings, settings } from "../../core/settings";
import { titles } from "../../core/site";
import { useStore } from "../../core/store";
import { coreText } from "../../core/text";
import { useFullscreen } from "../../core/useFullscreen";
import { GAMES } from "../../games";
import { PageButtons } from "../../site/PageButtons";
import { IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { TopBar } from "../../ui/TopBar";
import { useRoom } from "../context";
import { Code, QrCode, shortLink } from "../Invitation";
import { MenuButton } from "../RoomBar";
import { roomText } from "../text";

export function Bar({ withCode }: { withCode: boolean }) {
  const { room, seat, isHost, setProjecting } = useRoom();
  const [fullscreen, toggleFullscreen] = useFullscreen();
  const { Preferences } = GAMES[room.settings.game];
  return (
    <TopBar title={titles[room.settings.game]}>
      {withCode && <JoinNote />}
      <SoundButton />
      {document.fullscreenEnabled && (
        <IconButton
          icon="fullscreen"
          label={coreText().fullscreen}
          aria-pressed={fullscreen}
          onClick={toggleFullscreen}
        />
      )}
      <PageButtons help={false}>
        <Preferences />
      </PageButtons>
      {isHost && <MenuButton />}
      {seat.purpose !== "projector" && (
        <IconButton
          icon="close"
          label={roomText().projector.hide}
          onClick={() => setProjecting(false)}
        />
      )}
    </TopBar>
  );
}

const SPEAKER = "M3 9h4l5-4v14l-5-4H3z";

function SoundButton() {
  const { sound } = useStore(settings);
  const label = coreText().settings.sound;
  function toggle() {
    changeSettings({ sound: !sound });
    feedback("guess");
  }
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={sound}
      onClick={toggle}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path
          d={SPEAKER + (sound ? "M16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12" : "M16 9l6 6M22 9l-6 6")}
        />
      </svg>
    </button>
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
