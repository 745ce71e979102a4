import type { SettingsChange } from "../core/protocol/messages";
import { navigate } from "../core/router";
import { createRoom, lastName, note, soloSettings } from "../core/seat/seats";
import { siteText } from "./text";

const SOLO = { puzzles: 5, minutes: 15 };

/** Goes to a new solo room. With `choosing` it shows its settings before it starts. */
export async function playAlone(choosing: boolean, wanted: SettingsChange = {}) {
  const settings = { ...SOLO, ...soloSettings(), ...wanted };
  const made = await createRoom({ name: lastName() || siteText().player, settings }, "solo");
  note(made, { choosing });
  navigate(`/r/${made.code}`);
}
