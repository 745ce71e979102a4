import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { SettingsDialog } from "../settings/SettingsDialog";
import { shellText } from "../text";
import { IconButton } from "../ui/Button";
import { HelpDialog } from "./HelpDialog";

/** Help and Settings for a top bar. `children` are further settings. */
export function PageButtons({ children }: { children?: ComponentChildren }) {
  const t = shellText();
  const [open, setOpen] = useState<"help" | "settings">();
  const close = () => setOpen(undefined);
  return (
    <>
      <IconButton icon="help" label={t.help} onClick={() => setOpen("help")} />
      <IconButton icon="settings" label={t.settings.title} onClick={() => setOpen("settings")} />
      {open === "help" && <HelpDialog onClose={close} />}
      {open === "settings" && <SettingsDialog onClose={close}>{children}</SettingsDialog>}
    </>
  );
}
