/** Which part of the world a map shows, and where its dots go. */

export interface LonLat {
  lon: number;
  lat: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The map's middle, and its pixels per degree east and north. */
export interface Frame extends LonLat, Size {
  scaleX: number;
  scaleY: number;
}

const MARGIN_PX = 30;
/** A crowd of points is shown close up; a few get their surroundings. */
const leastDegrees = (points: number) => (points > 6 ? 12 : 28);
const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

/** Degrees east of `from`, the shorter way round. */
const eastOf = (lon: number, from: number) => ((((lon - from) % 360) + 540) % 360) - 180;

/** The shortest stretch of longitude that holds them all: the circle without its widest gap. */
function shortestArc(longitudes: number[]): { west: number; span: number } {
  const arcs = longitudes.map((west) => ({
    west,
    span: Math.max(...longitudes.map((lon) => (((lon - west) % 360) + 360) % 360)),
  }));
  return arcs.reduce((best, arc) => (arc.span < best.span ? arc : best));
}

export function frameAround(points: LonLat[], size: Size): Frame {
  const { west, span } = shortestArc(points.map(({ lon }) => lon));
  const north = Math.max(...points.map(({ lat }) => lat));
  const south = Math.min(...points.map(({ lat }) => lat));
  const middle = (north + south) / 2;
  // Meridians close in towards the poles: without this, Europe looks stretched.
  const squeeze = clamp(Math.cos((middle * Math.PI) / 180), 0.6, 0.85);
  const scaleY = Math.min(
    (size.width - 2 * MARGIN_PX) / (Math.max(span, leastDegrees(points.length)) * squeeze),
    (size.height - 2 * MARGIN_PX) / Math.max(north - south, leastDegrees(points.length)),
  );
  const slack = Math.max(0, 90 - size.height / 2 / scaleY);
  return {
    ...size,
    lon: eastOf(west + span / 2, 0),
    lat: clamp(middle, -slack, slack),
    scaleX: Math.max(scaleY * squeeze, size.width / 360),
    scaleY,
  };
}

export function wholeWorld(lon: number, size: Size): Frame {
  return { ...size, lon, lat: 0, scaleX: size.width / 360, scaleY: size.height / 180 };
}

export function project(frame: Frame, { lon, lat }: LonLat): Point {
  return {
    x: frame.width / 2 + eastOf(lon, frame.lon) * frame.scaleX,
    y: frame.height / 2 - (lat - frame.lat) * frame.scaleY,
  };
}

/** Moves each dot to the nearest spot that is `gap` from every earlier dot and from `taken`. */
export function spread(dots: Point[], taken: Point[], gap: number, size: Size): Point[] {
  const placed = [...taken];
  const edge = gap / 2;
  for (const dot of dots) {
    let spot = dot;
    // A sunflower spiral tries spots in order of distance.
    for (let step = 0; step < 20_000; step++) {
      const radius = 3 * Math.sqrt(step);
      const x = clamp(dot.x + radius * Math.cos(step * 2.4), edge, size.width - edge);
      const y = clamp(dot.y + radius * Math.sin(step * 2.4), edge, size.height - edge);
      if (placed.every((other) => Math.hypot(other.x - x, other.y - y) >= gap)) {
        spot = { x, y };
        break;
      }
    }
    placed.push(spot);
  }
  return placed.slice(taken.length);
}
