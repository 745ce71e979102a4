import { useState } from "preact/hooks";
import { api } from "../../core/api";
import { percent } from "../../core/i18n/format";
import type { WorldMap as Outlines } from "../../core/protocol/messages";
import { useLoad } from "../../core/useLoad";
import { IconButton } from "../../ui/Button";
import { Pending } from "../../ui/Pending";
import { useSize } from "../../ui/size";
import { BANDS, type Board, dotsOf } from "./dots";
import { MapDrawing } from "./MapDrawing";
import type { Places } from "./places";
import { geoText } from "./text";
import { distance, useUnit } from "./units";

interface Props {
  places: Places;
  /** The answer's code. */
  answer: string;
  boards: Board[];
}

/** The room that one dot needs around it, so that a class's guesses can all be told apart. */
const AREA_PER_DOT_PX = 2200;
let outlines: Outlines | undefined;

export const loadOutlines = async () => (outlines ??= await api<Outlines>("map"));

function Legend() {
  return (
    <ul class="map-legend" aria-label={geoText().proximity} translate={false}>
      {BANDS.map(({ name, from, to }) => (
        <li>
          <i class={`map-key ${name}`} />
          {from < to ? `${from}–${percent(to)}` : percent(to)}
        </li>
      ))}
    </ul>
  );
}

export function WorldMap({ places, answer, boards }: Props) {
  const t = geoText();
  const unit = useUnit();
  const load = useLoad(loadOutlines, []);
  const { element, width } = useSize();
  const [whole, setWhole] = useState(false);
  const [selected, setSelected] = useState<string>();
  const dots = dotsOf(boards);
  const height = Math.round(
    Math.max(Math.min(width * 0.6, 420), (dots.length * AREA_PER_DOT_PX) / (width || Infinity)),
  );
  const shown = dots.find(({ attempt }) => attempt.place === selected);
  const caption = ({ attempt, players }: (typeof dots)[number]) =>
    `${places.name(attempt.place)}: ${distance(attempt, unit)}` +
    (boards.length > 1 ? ` · ${players.map((name) => `\u2068${name}\u2069`).join(", ")}` : "");

  return (
    <figure class="map" aria-label={t.map(places.name(answer))}>
      <div ref={element} class="map-frame" style={{ height }}>
        {load.value && width ? (
          <MapDrawing
            outlines={load.value}
            size={{ width, height }}
            onSelect={setSelected}
            {...{ places, answer, dots, whole, selected, caption }}
          />
        ) : (
          <Pending load={load}>{t.loadingMap}</Pending>
        )}
      </div>
      {dots.length > 0 && <Legend />}
      <figcaption>
        <p key={selected} class={shown ? "map-caption" : "map-caption muted"} translate={!shown}>
          {shown ? caption(shown) : dots.length > 0 && (boards.length > 1 ? t.tapMany : t.tapDot)}
        </p>
        <IconButton
          icon="globe"
          label={t.wholeWorld}
          aria-pressed={whole}
          onClick={() => setWhole(!whole)}
        />
      </figcaption>
    </figure>
  );
}
