import { useId } from "preact/hooks";

interface SwitchProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, hint, checked, onChange }: SwitchProps) {
  return (
    <label class="field-row">
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <input
        type="checkbox"
        class="switch"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface OptionsProps<Value extends string> {
  label: string;
  /** Each value's label, in the order shown. */
  options: Record<Value, string>;
  value: NoInfer<Value>;
  onChange(value: Value): void;
}

export const entries = <Key extends string, Value>(record: Record<Key, Value>) =>
  Object.entries(record) as [Key, Value][];

/** A few options side by side, one of them chosen. */
export function Choice<Value extends string>(props: OptionsProps<Value>) {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{props.label}</legend>
      <div>
        {entries(props.options).map(([value, label]) => (
          <label class="chip">
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value extends string>(props: OptionsProps<Value>) {
  const id = useId();
  return (
    <div class="field-row">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {entries(props.options).map(([value, label]) => (
          <option value={value}>{label}</option>
        ))}
      </select>
    </div>
  );
}
