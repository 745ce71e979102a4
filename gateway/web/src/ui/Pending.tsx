import { errorText, shellText } from "../core/text";
import type { Load } from "../core/useLoad";
import { Button } from "./Button";
import { Waiting } from "./Waiting";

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
