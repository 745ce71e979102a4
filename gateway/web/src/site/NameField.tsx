import { siteText } from "./text";

interface Props {
  name: string;
  placeholder?: string;
  onInput(name: string): void;
}

export function NameField({ name, placeholder, onInput }: Props) {
  return (
    <label class="field">
      {siteText().yourName}
      <input
        ref={focus}
        dir="auto"
        name="nickname"
        autocomplete="nickname"
        enterKeyHint="go"
        spellcheck={false}
        value={name}
        placeholder={placeholder}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

/** After a dialog around it has opened, and only if there is a name to type. */
function focus(input: HTMLInputElement | null) {
  if (input && !input.value) queueMicrotask(() => input.focus());
}
