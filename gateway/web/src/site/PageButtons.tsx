import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameSettings } from "../core/protocol/messages";
import { coreText } from "../core/text";
import { KeyboardChoice } from "../games/word/KeyboardChoice";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { SettingsDialog } from "../ui/SettingsDialog";
import { Rules } from "./Rules";
import { siteText } from "./text";

/** Help and Settings for a top bar. `children` are a game's settings, in place of the word game's. */
export function PageButtons({
  help = true,
  game,
  children,
}: {
  help?: boolean;
  /** The help leaves out the other game. */
  game?: GameSettings["game"];
  children?: ComponentChildren;
}) {
  const t = coreText();
  const [open, setOpen] = useState<"help" | "settings">();
  const close = () => setOpen(undefined);
  return (
    <>
      {help && <IconButton icon="help" label={t.help} onClick={() => setOpen("help")} />}
      <IconButton icon="settings" label={t.settings.title} onClick={() => setOpen("settings")} />
      {open === "help" && (
        <Dialog title={siteText().help.title} onClose={close}>
          <Rules game={game} />
        </Dialog>
      )}
      {open === "settings" && (
        <SettingsDialog onClose={close}>{children || <KeyboardChoice named />}</SettingsDialog>
      )}
    </>
  );
}
