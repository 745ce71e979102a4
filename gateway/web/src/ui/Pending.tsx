import { coreText, errorText } from "../core/text";
import type { Load } from "../core/useLoad";
import { Button } from "./Button";
import { Waiting } from "./Waiting";

/** Shown until `load` has a value: a loading indicator, or the error and a button to try again. */
export function Pending({ load, children }: { load: Load<unknown>; children: string }) {
  if (!load.error) return <Waiting>{children}</Waiting>;
  return (
    <div class="waiting" role="alert">
      <p>{errorText(load.error)}</p>
      <Button onClick={load.retry}>{coreText().retry}</Button>
    </div>
  );
}
