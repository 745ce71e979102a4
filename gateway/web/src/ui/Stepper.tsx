import { useId } from "preact/hooks";
import { coreText } from "../core/text";
import { IconButton } from "./Button";

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  onChange(value: number): void;
}

/** A whole number, typed or stepped. One out of range becomes the nearest in range. */
export function Stepper({ label, value, min, max, step = 1, onChange }: Props) {
  const t = coreText();
  const id = useId();
  function choose(wanted: number) {
    const allowed = Number.isNaN(wanted) ? value : Math.min(max, Math.max(min, Math.round(wanted)));
    if (allowed !== value) onChange(allowed);
    return allowed;
  }
  return (
    <div class="field-row">
      <label for={id}>{label}</label>
      <div class="stepper">
        <IconButton
          icon="minus"
          label={`${label}: ${t.less}`}
          onClick={() => choose(value - step)}
        />
        <input
          id={id}
          type="number"
          inputMode="numeric"
          {...{ min, max }}
          ref={(input) => {
            // Not `value`: the room redraws often, and would wipe a number half typed.
            if (input && input.dataset.shown !== String(value)) {
              input.value = input.dataset.shown = String(value);
            }
          }}
          onChange={({ currentTarget: input }) => {
            input.valueAsNumber = choose(input.valueAsNumber);
          }}
        />
        <IconButton
          icon="plus"
          label={`${label}: ${t.more}`}
          onClick={() => choose(value + step)}
        />
      </div>
    </div>
  );
}
