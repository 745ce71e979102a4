import { useRoom } from "../context";
import { playersLeft } from "../show/field";

/** "12 left", in a mode that knocks players out. */
export function StillIn() {
  const left = playersLeft(useRoom());
  if (!left) return null;
  return (
    <p key={left} class="players-left">
      {left}
    </p>
  );
}
