import { geoText } from "./text";

/** Fills its parent's width; the height is the CSS variable `--shape-height`. */
export function Silhouette({ shape, rotation = 0 }: { shape: string; rotation?: number }) {
  const radians = (rotation * Math.PI) / 180;
  // A turned square is this much wider, so nothing inside it is ever cropped.
  const growth = Math.abs(Math.cos(radians)) + Math.abs(Math.sin(radians));
  const shortestTurn = rotation > 180 ? rotation - 360 : rotation;
  return (
    <svg class="silhouette" viewBox="0 0 1000 1000" role="img" aria-label={geoText().silhouette}>
      <path d={shape} style={{ transform: `rotate(${shortestTurn}deg) scale(${1 / growth})` }} />
    </svg>
  );
}
