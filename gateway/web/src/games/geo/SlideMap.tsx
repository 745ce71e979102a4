import { useLoad } from "../../core/useLoad";
import { Pending } from "../../ui/Pending";
import { useSize } from "../../ui/size";
import type { Dot } from "./dots";
import { MapDrawing } from "./MapDrawing";
import type { Places } from "./places";
import { geoText } from "./text";
import { loadOutlines } from "./WorldMap";

/** The map is drawn this wide and then enlarged, so that its dots and borders grow with it. */
const DRAWN_WIDTH_PX = 400;

/** The answer and the guesses on a map that fills its box. Nothing on it can be pressed. */
export function SlideMap(props: { places?: Places; answer: string; dots: Dot[] }) {
  const { places, answer, dots } = props;
  const t = geoText();
  const load = useLoad(loadOutlines, []);
  const { element, width, height } = useSize();
  const scale = Math.max(1, width / DRAWN_WIDTH_PX);
  const size = { width: width / scale, height: height / scale };
  return (
    <figure class="map slide-map" aria-label={places && t.map(places.name(answer))}>
      <div ref={element} class="map-frame">
        {load.value && places && width && height ? (
          <div class="map-frame enlarged" style={{ ...size, transform: `scale(${scale})` }} inert>
            <MapDrawing
              outlines={load.value}
              whole={false}
              caption={({ attempt }) => places.name(attempt.place)}
              onSelect={() => {}}
              {...{ places, answer, dots, size }}
            />
          </div>
        ) : (
          <Pending load={load}>{t.loadingMap}</Pending>
        )}
      </div>
    </figure>
  );
}
