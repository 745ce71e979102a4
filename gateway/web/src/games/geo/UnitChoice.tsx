import { changeSettings } from "../../core/settings";
import { Choice } from "../../ui/fields";
import { geoText } from "./text";
import { useUnit } from "./units";

export function UnitChoice() {
  const t = geoText();
  return (
    <Choice
      label={t.distances}
      options={t.units}
      value={useUnit()}
      onChange={(units) => changeSettings({ units })}
    />
  );
}
