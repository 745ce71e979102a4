import { useState } from "preact/hooks";
import type { AddBot } from "../../core/protocol/messages";
import { Button, IconButton } from "../../ui/Button";
import { entries } from "../../ui/fields";
import { announce } from "../../ui/notices";
import { useRoom } from "../context";
import { botLabel, Name } from "../Name";
import { botText } from "./text";

/** The list comes last, so that no button moves under a finger as it grows. */
export default function BotSettings() {
  const t = botText();
  const { rows, act } = useRoom();
  // Their rows go a moment later, and a second tap must not ask again.
  const [going, setGoing] = useState<string[]>([]);
  const bots = [...rows.values()].filter(({ bot, player }) => bot && !going.includes(player));
  bots.sort((one, other) => one.player.localeCompare(other.player, "en", { numeric: true }));

  async function add(level: AddBot["level"]) {
    if (await act({ type: "add_bot", level })) announce(t.added);
  }

  async function remove(player: string, button: HTMLElement) {
    button.closest("fieldset")?.focus({ preventScroll: true });
    setGoing((before) => [...before, player]);
    if (await act({ type: "remove", player })) announce(t.removed);
    else setGoing((before) => before.filter((each) => each !== player));
  }

  return (
    <fieldset class="choice bots" tabIndex={-1}>
      <legend>{t.title}</legend>
      <div>
        {entries(t.levels).map(([level, label]) => (
          <Button icon="plus" aria-label={t.add(label)} onClick={() => add(level)}>
            {label}
          </Button>
        ))}
      </div>
      <small>{t.hint}</small>
      {bots.length > 0 && (
        <ul>
          {bots.map((row) => (
            <li key={row.player}>
              <div class="grow">
                <Name of={row} />
                <small aria-hidden="true">{botLabel(row)}</small>
              </div>
              <IconButton
                icon="close"
                label={t.remove(row.name)}
                onClick={(event) => remove(row.player, event.currentTarget)}
              />
            </li>
          ))}
        </ul>
      )}
    </fieldset>
  );
}
