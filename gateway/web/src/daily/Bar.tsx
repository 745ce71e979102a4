import type { ComponentChildren } from "preact";
import { useTitle } from "../core/router";
import { coreText } from "../core/text";
import { IconButton } from "../ui/Button";
import { TopBar } from "../ui/TopBar";
import { dailyName } from "./dayNames";
import type { DailyGame } from "./game";
import type { Round } from "./round";
import { dailyText } from "./text";

export type DialogName = "help" | "stats" | "settings";

interface Props<R extends Round> {
  game: DailyGame<R>;
  /** Null in practice. */
  day: string | null;
  fullscreen: boolean;
  onFullscreen(): void;
  onOpen(dialog: DialogName): void;
  children: ComponentChildren;
}

export function Bar<R extends Round>({
  game,
  day,
  fullscreen,
  onFullscreen,
  onOpen,
  children,
}: Props<R>) {
  const t = dailyText();
  const shell = coreText();
  const title = day === null ? t.practice : dailyName(game, day);
  useTitle(title);
  return (
    <TopBar
      title={
        <span key={title} translate={day === null}>
          {title}
        </span>
      }
    >
      {children}
      <IconButton icon="help" label={shell.help} onClick={() => onOpen("help")} />
      <IconButton icon="stats" label={t.stats} onClick={() => onOpen("stats")} />
      <IconButton icon="settings" label={shell.settings.title} onClick={() => onOpen("settings")} />
      <IconButton
        icon="fullscreen"
        label={shell.fullscreen}
        aria-pressed={fullscreen}
        onClick={onFullscreen}
      />
    </TopBar>
  );
}
