import type { GameSettings } from "../../core/protocol/messages";
import { Choice, entries, Select } from "../../ui/fields";
import type { Facts, SettingsProps } from "../game";
import { geoText } from "./text";

export function drawSummary({ pool, regions }: GameSettings): string[] {
  const t = geoText().draw;
  return [
    ...(pool === "all" ? [] : [t.pools[pool]]),
    ...regions.map((region) => t.regions[region]),
  ];
}

export const clueFacts = ({ clue = "outline" }: Facts) =>
  clue === "outline" ? [] : [clue === "mixed" ? geoText().allClues : geoText().clues[clue]];

/** Practice has these settings too. */
interface PartProps<Name extends keyof GameSettings> {
  settings: Pick<GameSettings, Name>;
  change(part: Pick<GameSettings, Name>): void;
}

export function ClueChoice({ settings, change }: PartProps<"clue">) {
  const t = geoText();
  return (
    <Choice
      label={t.clue}
      options={t.clues}
      value={settings.clue}
      onChange={(clue) => change({ clue })}
    />
  );
}

/** Which places a room's puzzles are drawn from. */
export function DrawSettings({ settings, change }: SettingsProps) {
  const t = geoText().draw;
  return (
    <>
      <Select
        label={t.pool}
        options={t.pools}
        value={settings.pool}
        onChange={(pool) => change({ pool })}
      />
      <RegionChoice settings={settings} change={change} />
    </>
  );
}

export function RegionChoice({ settings: { regions }, change }: PartProps<"regions">) {
  const t = geoText().draw;
  return (
    <fieldset class="choice">
      <legend>
        {t.region} <small>{t.regionHint}</small>
      </legend>
      <div>
        {entries(t.regions).map(([region, label]) => (
          <label class="chip">
            <input
              type="checkbox"
              checked={regions.includes(region)}
              onChange={({ currentTarget: { checked } }) => {
                const others = regions.filter((other) => other !== region);
                change({ regions: checked ? [...others, region].sort() : others });
              }}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
