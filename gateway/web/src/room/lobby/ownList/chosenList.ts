import { note, type Seat } from "../../../core/seat/seats";
import type { SettingsProps } from "../../../games/game";
import type { InRoom } from "../../context";
import { puzzleCount } from "../../play/progress";

export type ChosenList = NonNullable<Seat["list"]>;

/** Makes `list` the room's. One that the first release noted has no `language` or `letters`. */
export function giveList(list: ChosenList, seat: Seat, { settings, change }: SettingsProps) {
  const { game, answers, language = "en", letters: needed = 5 } = list;
  if (game !== "word") return change({ answers });
  const before = seat.lettersBefore ?? settings.letters;
  const letters = needed === before ? before : "any";
  if (letters !== before) note(seat, { lettersBefore: before });
  change({ answers, language, letters });
}

/** The last game had an own list, and the rematch has cleared it. */
export const listIsGone = ({ room, seat }: InRoom) =>
  !room.settings.custom && seat.listMatch === room.match - 1 && !seat.replay;

/** Whether the room's list may have words that no dictionary covers. The seat may not know it. */
export function mayBeUnchecked({ list }: Seat, settings: SettingsProps["settings"]) {
  const known = list?.answers?.length === puzzleCount(settings);
  const mixedWords = settings.game === "word" && settings.letters === "any";
  return settings.custom && mixedWords && !(known && list.unchecked === false);
}
