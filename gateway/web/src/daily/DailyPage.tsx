import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import { storageTrouble } from "../core/storage";
import { useStore } from "../core/store";
import { coreText } from "../core/text";
import { useFullscreen } from "../core/useFullscreen";
import { Footer } from "../ui/Footer";
import { Banner } from "./Banner";
import { Bar, type DialogName } from "./Bar";
import type { DailyGame } from "./game";
import type { Round } from "./round";
import { StatsDialog } from "./StatsDialog";
import type { SaveFile } from "./saveFile";

interface Props<R extends Round> {
  game: DailyGame<R>;
  class?: string;
  /** Null in practice. */
  day: string | null;
  today: string;
  saveFile: SaveFile;
  /** Without it the help opens by itself. */
  helpSeen: boolean;
  /** The choice in the bar, between the game's kinds of round. */
  choice: ComponentChildren;
  help(close: () => void): ComponentChildren;
  Settings: ComponentType<{ onClose(): void }>;
  children: ComponentChildren;
}

/** What surrounds a round: the bar, its three dialogs, and word of a save that is in trouble. */
export function DailyPage<R extends Round>(props: Props<R>) {
  const { game, day, helpSeen } = props;
  const trouble = useStore(storageTrouble);
  const [fullscreen, toggleFullscreen] = useFullscreen();
  // A player whose save was set aside is no newcomer, and should see the notice first.
  const [dialog, setDialog] = useState<DialogName | null>(helpSeen || trouble ? null : "help");

  function close() {
    setDialog(null);
    if (!helpSeen) game.saves.changeSave((current) => ({ ...current, helpSeen: true }));
  }

  return (
    <div class={["worldle", props.class, fullscreen && "fullscreen"].filter(Boolean).join(" ")}>
      <Bar {...{ game, day, fullscreen }} onFullscreen={toggleFullscreen} onOpen={setDialog}>
        {props.choice}
      </Bar>
      <main>
        {props.children}
        {trouble && <Banner>{coreText().storage[trouble]}</Banner>}
      </main>
      {!fullscreen && <Footer />}
      {dialog === "help" && props.help(close)}
      {dialog === "stats" && (
        <StatsDialog
          game={game}
          saveFile={props.saveFile}
          today={props.today}
          practice={day === null}
          onClose={close}
        />
      )}
      {dialog === "settings" && <props.Settings onClose={close} />}
    </div>
  );
}
