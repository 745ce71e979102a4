import { useRef } from "preact/hooks";
import type { SettingsChange } from "../../core/protocol/messages";
import type { SettingsProps } from "../../games/game";
import { useRoom } from "../context";
import { useOptimistic } from "../useOptimistic";
import { changed, completed } from "./changes";

/** The settings as the host has just chosen them, and the way to change them. */
export function useSettings(): SettingsProps {
  const [settings, ask] = useOptimistic(useRoom().room.settings);
  // A league sets the number of puzzles, and a host who only looked at it gets theirs back.
  const chosenPuzzles = useRef(settings.puzzles);
  if (!settings.per_day && !settings.custom) chosenPuzzles.current = settings.puzzles;

  function change(wanted: SettingsChange) {
    const part = completed(settings, wanted);
    if (settings.per_day && !changed(settings, part).per_day) part.puzzles = chosenPuzzles.current;
    ask({ type: "configure", settings: part }, changed(settings, part));
  }
  return { settings, change };
}
