import type { GeoTry } from "../../core/protocol/messages";
import { GuessRows } from "../../games/geo/GuessRows";
import type { Places } from "../../games/geo/places";
import { distance, useUnit } from "../../games/geo/units";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Notes } from "../Notes";
import { dailyText } from "../text";
import { worldleText } from "./text";

const EXAMPLES: GeoTry[] = [
  { place: "CA", km: 7824, miles: 4862, direction: "S", proximity: 60 },
  { place: "BR", km: 2577, miles: 1601, direction: "W", proximity: 87 },
  { place: "PE", km: 0, miles: 0, direction: null, proximity: 100 },
];

/** The distance that takes one point off the proximity. */
const ONE_PERCENT = { km: 200, miles: 124 };

export function HelpDialog({ places, onClose }: { places?: Places; onClose(): void }) {
  const t = worldleText();
  const rules = t.rules(distance(ONE_PERCENT, useUnit()));
  return (
    <Dialog title={dailyText().howToPlay} onClose={onClose}>
      <p>{t.goal}</p>
      {EXAMPLES.map((example, at) => (
        <div class="worldle-example">
          {places && <GuessRows tries={[example]} places={places} />}
          <small>{t.examples[at]}</small>
        </div>
      ))}
      <Button kind="primary" onClick={onClose}>
        {dailyText().start}
      </Button>
      <Notes lines={rules} />
      <Notes lines={t.tips} />
    </Dialog>
  );
}
