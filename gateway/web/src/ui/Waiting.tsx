import type { ComponentChildren } from "preact";
import { Pips } from "./Pips";

export function Waiting({ children }: { children: ComponentChildren }) {
  return (
    <div class="waiting" role="status">
      <Pips colours="gyg" />
      <p>{children}</p>
    </div>
  );
}
