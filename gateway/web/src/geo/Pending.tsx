import { errorText, shellText } from "../text";
import { Button } from "../ui/Button";
import { Waiting } from "../ui/Waiting";
import type { Load } from "./useLoad";

/** Stands in for what `load` has not brought yet: the wait, or what went wrong and a way on. */
export function Pending({ load, children }: { load: Load<unknown>; children: string }) {
  if (!load.error) return <Waiting>{children}</Waiting>;
  return (
    <div class="waiting" role="alert">
      <p>{errorText(load.error)}</p>
      <Button onClick={load.retry}>{shellText().retry}</Button>
    </div>
  );
}
