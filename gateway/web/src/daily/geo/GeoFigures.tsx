import { number } from "../../core/i18n/format";
import { useStore } from "../../core/store";
import { distance, useUnit } from "../../games/geo/units";
import { Figures, NONE } from "../Figures";
import { isFinished } from "../round";
import { save } from "./saves";
import { geoStats } from "./stats";
import { worldleText } from "./text";

export function GeoFigures() {
  const t = worldleText().figures;
  const unit = useUnit();
  const { days } = useStore(save);
  const { bestDistance, stars } = geoStats(days);
  const played = Object.values(days).some(isFinished);
  return (
    <Figures
      figures={[
        [t.bestDistance, played ? distance(bestDistance, unit) : NONE],
        [t.stars(stars), number(stars)],
      ]}
    />
  );
}
