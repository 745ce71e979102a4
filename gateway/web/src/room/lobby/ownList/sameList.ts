import type { SettingsChange } from "../../../core/protocol/messages";
import type { InRoom } from "../../context";

/** The room's own list, for another room. Only the host who gave it has its hints. */
export function sameList({ room, seat }: InRoom): SettingsChange["answers"] {
  if (!room.settings.custom) return undefined;
  const given = seat.list?.game === room.settings.game ? seat.list?.answers : undefined;
  const hinted = Array.isArray(given) ? given.filter((each) => typeof each !== "string") : [];
  const played = room.results?.spellings?.map(
    (spelling) => hinted.find(({ answer }) => answer === spelling) ?? spelling,
  );
  return played ?? given;
}
