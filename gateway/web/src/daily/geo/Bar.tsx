import { Link, useTitle } from "../../core/router";
import { titles } from "../../core/site";
import { shellText } from "../../core/text";
import { IconButton } from "../../ui/Button";
import { TopBar } from "../../ui/TopBar";
import { FIRST_DAY, isDay, puzzleNumber } from "./dates";
import { worldleText } from "./text";

export type DialogName = "help" | "stats" | "settings";

export const dailyName = (day: string) =>
  isDay(day) && day >= FIRST_DAY ? `${titles.geo} #${puzzleNumber(day)}` : titles.geo;

interface Props {
  /** Null in practice. */
  day: string | null;
  fullscreen: boolean;
  onFullscreen(): void;
  onOpen(dialog: DialogName): void;
  /** Called before the Daily link is followed. */
  onDaily(): void;
}

export function Bar({ day, fullscreen, onFullscreen, onOpen, onDaily }: Props) {
  const t = worldleText();
  const shell = shellText();
  const title = day === null ? t.practice : dailyName(day);
  useTitle(title);
  return (
    <TopBar
      title={
        <span key={title} translate={day === null}>
          {title}
        </span>
      }
    >
      <nav class="worldle-modes" aria-label={t.mode}>
        <Link to="/worldle" aria-current={day !== null && "page"} onClickCapture={onDaily}>
          {t.daily}
        </Link>
        <Link to="/worldle/practice" aria-current={day === null && "page"}>
          {t.practice}
        </Link>
      </nav>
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
