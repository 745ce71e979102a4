import "./input.css";
import { useEffect, useId, useMemo, useRef, useState } from "preact/hooks";
import { feedback } from "../shell/feedback";
import { errorText } from "../text";
import { Button } from "../ui/Button";
import { announce } from "../ui/notices";
import { type Suggestion, suggest } from "./match";
import type { Places } from "./places";
import { Suggestions } from "./Suggestions";
import { geoText } from "./text";

interface Props {
  places: Places;
  /** The codes already tried in this round. */
  guessed: string[];
  /** If it rejects, the input says why and gives the text back. */
  onGuess(code: string): Promise<unknown> | undefined;
  /** Whether to take the focus. Left out: only where that raises no on-screen keyboard. */
  focus?: boolean;
}

/** Safari ends a composition before its Enter arrives, and marks the key with this code instead. */
const IME_KEY_CODE = 229;

export function PlaceInput({ places, guessed, onGuess, focus }: Props) {
  const t = geoText();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [open, setOpen] = useState(false);
  const [picked, setPicked] = useState<Suggestion>();
  const [problem, setProblem] = useState("");
  const [sending, setSending] = useState(0);
  const suggestions = useMemo(() => suggest(places.index, text), [places, text]);
  const chosen = picked ?? suggestions.find(({ near }) => !near);
  const active = suggestions.findIndex(({ code }) => code === chosen?.code);
  const expanded = open && suggestions.length > 0;

  useEffect(() => {
    if (focus ?? matchMedia("(pointer: fine)").matches) input.current?.focus();
  }, [focus]);

  function show(next: string, choice?: Suggestion) {
    setText(next);
    setPicked(choice);
    setOpen(!choice);
    setProblem("");
  }

  function refuse(why: string) {
    setProblem(why);
    announce(why);
    feedback("refused");
  }

  async function send(event: Event) {
    event.preventDefault();
    input.current?.focus();
    if (!text.trim()) return;
    setOpen(!chosen);
    if (!chosen) return refuse(suggestions.length ? t.pickOne : t.unknown);
    if (guessed.includes(chosen.code)) return refuse(t.repeated(chosen.name));
    // Cleared at once, so that a second Enter sends nothing and the next name can be typed.
    show("");
    setSending((count) => count + 1);
    try {
      await onGuess(chosen.code);
    } catch (error) {
      if (!input.current?.value) show(text, chosen);
      refuse(errorText(error));
    }
    setSending((count) => count - 1);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.isComposing || event.keyCode === IME_KEY_CODE) {
      if (event.key === "Enter") event.preventDefault();
    } else if (event.key === "Escape") {
      setOpen(false);
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      const next = event.key === "ArrowDown" ? active + 1 : Math.max(active, 0) - 1;
      if (expanded) setPicked(suggestions.at(next % suggestions.length));
      setOpen(true);
    }
  }

  return (
    <form class="place-input" onSubmit={send}>
      <div class="place-field">
        <input
          ref={input}
          role="combobox"
          aria-label={t.place}
          aria-autocomplete="list"
          aria-expanded={expanded}
          aria-controls={id}
          aria-activedescendant={expanded && active >= 0 ? `${id}-${active}` : undefined}
          aria-invalid={!!problem}
          aria-describedby={`${id}-status`}
          placeholder={t.place}
          maxLength={80}
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
          value={text}
          onInput={(event) => show(event.currentTarget.value)}
          onKeyDown={onKeyDown}
          onClick={() => setOpen(true)}
          onBlur={() => setOpen(false)}
        />
        <Button type="submit" kind="primary" onMouseDown={(event) => event.preventDefault()}>
          {t.guess}
        </Button>
      </div>
      <p id={`${id}-status`} class={problem ? "place-status problem" : "place-status muted"}>
        {problem || (sending > 0 && <span class="if-slow">{t.checking}</span>)}
      </p>
      <Suggestions
        id={id}
        suggestions={expanded ? suggestions : []}
        active={active}
        guessed={guessed}
        onPick={(suggestion) => show(suggestion.name, suggestion)}
      />
    </form>
  );
}
