import type { CreateBody, GameSettings, SettingsChange } from "../core/protocol/messages";
import { navigate } from "../core/router";
import { createRoomUnasked, lastName, note, soloSettings } from "../core/seat/seats";
import { siteText } from "./text";

const SOLO = { puzzles: 5, minutes: 15 };

/** Goes to a new solo room. With `choosing` it shows its settings before it starts. */
export async function playAlone(
  choosing: boolean,
  wanted: SettingsChange = {},
  bots?: CreateBody["bots"],
) {
  const settings = { ...SOLO, ...soloSettings(), ...wanted };
  const body = { name: lastName(), settings, bots };
  const made = await createRoomUnasked(body, siteText().player, "solo");
  note(made, { choosing });
  navigate(`/r/${made.code}`);
}

/** One of each level, so that there is somebody to beat and somebody to chase. */
export const raceBots = (game: GameSettings["game"]) =>
  playAlone(false, { game }, ["easy", "medium", "hard"]);
