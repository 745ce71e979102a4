import type { WorldMap as Outlines } from "../../core/protocol/messages";
import { closeness, type Dot } from "./dots";
import { frameAround, type LonLat, project, type Size, spread, wholeWorld } from "./frame";
import type { Places } from "./places";

interface Props {
  outlines: Outlines;
  places: Places;
  answer: string;
  dots: Dot[];
  size: Size;
  whole: boolean;
  selected?: string;
  caption(dot: Dot): string;
  onSelect(code: string): void;
}

const DOT_GAP_PX = 30;
const CROWD = 6;
const RING_PX = 13;
/** Less land than this on screen is easy to miss. */
const RINGED_BELOW_PX = 26;

export function MapDrawing({ outlines, places, answer, size, whole, ...props }: Props) {
  const dots = props.dots.filter(({ attempt }) => places.find(attempt.place));
  const centre = (code: string): LonLat => places.find(code) ?? { lon: 0, lat: 0 };
  const perDegree = outlines.width / 360;
  const degrees = (x: number, y: number) => ({ lon: x / perDegree - 180, lat: 90 - y / perDegree });

  const target = outlines.places.find(({ code }) => code === answer);
  const [left, top, width, height] = target?.box ?? [0, 0, 0, 0];
  const extent = [0, 0.5, 1].map((part) => degrees(left + part * width, top + part * height));
  const guessed = dots.map(({ attempt }) => centre(attempt.place));
  const frame = whole
    ? wholeWorld(centre(answer).lon, size)
    : frameAround([centre(answer), ...extent, ...guessed], size);
  const [scaleX, scaleY] = [frame.scaleX / perDegree, frame.scaleY / perDegree];

  const ring = project(frame, centre(answer));
  const ringed =
    Math.max(width * scaleX, height * scaleY) < RINGED_BELOW_PX || width * height < 900;
  const spots = guessed.map((point) => project(frame, point));
  // No dot may cover a small answer, not even the winning one.
  const covered = Math.min(width * scaleX, height * scaleY) < 2 * DOT_GAP_PX;
  const shown = spread(spots, covered ? [ring] : [], DOT_GAP_PX, size);

  const leaderClass = (at: number) =>
    dots.length > CROWD && dots[at]?.attempt.place !== props.selected
      ? "map-leader faint"
      : "map-leader";
  const tried = new Set(dots.map(({ attempt }) => attempt.place));
  const land = (wanted: (code: string) => boolean) =>
    outlines.places.reduce((all, { code, path }) => (wanted(code) ? all + path : all), "");
  const worldWidth = 360 * frame.scaleX;
  const originX = size.width / 2 - (frame.lon + 180) * frame.scaleX;
  const originY = project(frame, { lon: 0, lat: 90 }).y;
  // A second copy of the world fills in what lies across the date line.
  const copies = [originX - worldWidth, originX, originX + worldWidth].filter(
    (x) => x < size.width && x + worldWidth > 0,
  );

  return (
    <>
      <svg aria-hidden="true" {...size}>
        {copies.map((x) => (
          <g transform={`matrix(${scaleX} 0 0 ${scaleY} ${x} ${originY})`}>
            <path class="map-land" d={land((code) => !tried.has(code))} />
            <path class="map-tried" d={land((code) => tried.has(code))} />
            <path class="map-answer" d={target?.path} />
          </g>
        ))}
        {spots.map(({ x, y }, at) => (
          <path class={leaderClass(at)} d={`M${x} ${y}L${shown[at]?.x} ${shown[at]?.y}`} />
        ))}
        {ringed && (
          <>
            <circle class="map-ring" cx={ring.x} cy={ring.y} r={RING_PX} />
            <circle class="map-speck" cx={ring.x} cy={ring.y} r={2} />
          </>
        )}
      </svg>
      {dots.map((dot, at) => (
        <button
          type="button"
          translate={false}
          class={`map-dot ${closeness(dot.attempt)}`}
          style={{ left: shown[at]?.x, top: shown[at]?.y }}
          aria-label={`${dot.number}. ${props.caption(dot)}`}
          aria-current={dot.attempt.place === props.selected}
          onClick={() => props.onSelect(dot.attempt.place)}
          onFocus={() => props.onSelect(dot.attempt.place)}
        >
          {dot.number}
        </button>
      ))}
    </>
  );
}
