import type { GameSettings } from "../../core/protocol/messages";
import { entries, Select } from "../../ui/fields";
import type { SettingsProps } from "../game";
import { geoText } from "./text";

export function drawSummary({ pool, regions }: GameSettings): string[] {
  const t = geoText().draw;
  return [
    ...(pool === "all" ? [] : [t.pools[pool]]),
    ...regions.map((region) => t.regions[region]),
  ];
}

/** Which places a room's puzzles are drawn from. */
export function DrawSettings({ settings, change }: SettingsProps) {
  const t = geoText().draw;
  const { regions } = settings;
  return (
    <>
      <Select
        label={t.pool}
        options={t.pools}
        value={settings.pool}
        onChange={(pool) => change({ pool })}
      />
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
    </>
  );
}
