import type { Thumbnail as Shown } from "../../core/protocol/messages";
import { ClueView } from "./ClueView";

export function Thumbnail({ shown }: { shown?: Shown }) {
  return (
    <span class="thumbnail" aria-hidden="true">
      {shown && <ClueView {...shown} />}
    </span>
  );
}
