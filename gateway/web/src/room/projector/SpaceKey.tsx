import { projectorText } from "./text";

/** On a button that Space presses. */
export function SpaceKey() {
  return (
    <span class="key-cap" aria-hidden="true">
      {projectorText().space}
    </span>
  );
}
