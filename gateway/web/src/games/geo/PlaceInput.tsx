import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { feedback } from "../../core/feedback";
import { Button } from "../../ui/Button";
import { announce } from "../../ui/notices";
import { FailedGuess, failureInWords } from "./FailedGuess";
import { type Suggestion, suggest } from "./match";
import type { Places } from "./places";
import { Suggestions } from "./Suggestions";
import { geoText } from "./text";
import { useSending } from "./useSending";

interface Props {
  places: Places;
  /** The codes already tried in this round. */
  guessed: string[];
  /** If it rejects, a note says why and offers to send the guess again. */
  onGuess(code: string): Promise<unknown> | undefined;
  /** Whether to take the focus. Left out: only where that raises no on-screen keyboard. */
  focus?: boolean;
  /**
   * For an input that outlasts its puzzle: the one that is open, or null between two. Each change
   * empties the input and gives it the focus.
   */
  puzzle?: number | null;
}

/** Safari ends a composition before its Enter arrives, and marks the key with this code instead. */
const IME_KEY_CODE = 229;

export function PlaceInput({ places, guessed, onGuess, focus, puzzle }: Props) {
  const t = geoText();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [open, setOpen] = useState(false);
  const [picked, setPicked] = useState<Suggestion>();
  const [problem, setProblem] = useState("");
  const [hint, setHint] = useState("");
  const sending = useSending(puzzle, onGuess);
  const suggestions = useMemo(() => suggest(places.index, text), [places, text]);
  const chosen = picked ?? suggestions.find(({ preselected }) => preselected);
  const active = suggestions.findIndex(({ code }) => code === chosen?.code);
  const expanded = open && suggestions.length > 0;
  const taken = [...guessed, ...sending.pending.map(({ code }) => code)];
  const lastPuzzle = useRef(puzzle);
  /** What was in the input when the next puzzle replaced the last. */
  const interrupted = useRef("");

  useEffect(() => {
    if (focus ?? matchMedia("(pointer: fine)").matches) input.current?.focus();
  }, [focus]);

  useLayoutEffect(() => {
    if (lastPuzzle.current === puzzle) return;
    lastPuzzle.current = puzzle;
    interrupted.current = text;
    show("");
    input.current?.focus({ preventScroll: true });
  }, [puzzle]);

  function show(next: string, choice?: Suggestion) {
    setText(next);
    setPicked(choice);
    setOpen(!choice);
    setProblem("");
    setHint("");
  }

  function type(field: HTMLInputElement) {
    // Not `disabled` or `readOnly`: either would put a phone's keyboard away.
    if (puzzle === null) field.value = "";
    if (!field.value) interrupted.current = "";
    show(field.value);
  }

  function refuse(why: string) {
    setProblem(why);
    announce(why);
    feedback("refused");
  }

  function tell(what: string) {
    setHint(what);
    announce(what);
  }

  /** Into an empty input only, and selected: Enter sends it again, and typing replaces it. */
  function giveBack(typed: string, place: Suggestion) {
    const field = input.current;
    if (!field || field.value) return;
    field.value = typed;
    field.setSelectionRange(0, typed.length);
    show(typed, place);
  }

  async function send(place: Suggestion, typed?: string) {
    const sent = await sending.send(place);
    if (sent === "taken") return;
    if (sent === "late") return tell(t.late(place.name));
    if (typed) giveBack(typed, place);
    announce(failureInWords(sent));
    feedback("refused");
  }

  /** The place whose name the change of puzzle cut in two: "Cha" before it, and "d" after. */
  function takeInterrupted() {
    const before = interrupted.current;
    interrupted.current = "";
    if (!before.trim() || picked) return undefined;
    return suggest(places.index, before + text).find(({ near }) => !near);
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    input.current?.focus();
    if (!text.trim()) return;
    const cut = takeInterrupted();
    if (cut) {
      show("");
      return tell(t.late(cut.name));
    }
    setOpen(!chosen);
    if (!chosen) {
      const [first] = suggestions;
      return first && !first.near ? tell(t.several) : refuse(first ? t.pickOne : t.unknown);
    }
    if (taken.includes(chosen.code)) return refuse(t.repeated(chosen.name));
    // Cleared at once, so that a second Enter sends nothing and the next name can be typed.
    show("");
    void send(chosen, text);
  }

  function resend(place: Suggestion) {
    if (picked?.code === place.code) show("");
    input.current?.focus({ preventScroll: true });
    void send(place);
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

  const waitingFor = sending.pending.map(({ name }) => name).join(", ");
  return (
    <form class="place-input" onSubmit={onSubmit}>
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
          placeholder={puzzle === null ? t.wait : t.place}
          maxLength={80}
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
          value={text}
          onInput={(event) => type(event.currentTarget)}
          onKeyDown={onKeyDown}
          onClick={() => setOpen(true)}
          onBlur={() => setOpen(false)}
        />
        <Button type="submit" kind="primary" onMouseDown={(event) => event.preventDefault()}>
          {t.guess}
        </Button>
      </div>
      {sending.failures
        .filter(({ place }) => !taken.includes(place.code))
        .map((failure) => (
          <FailedGuess
            key={failure.place.code}
            {...failure}
            onResend={() => resend(failure.place)}
            onDismiss={() => {
              input.current?.focus({ preventScroll: true });
              sending.forget(failure.place.code);
            }}
          />
        ))}
      <p id={`${id}-status`} class={problem ? "place-status problem" : "place-status muted"}>
        {/* Keyed, since a translating browser replaces text and would miss a change to it. */}
        {problem || hint ? (
          <span key={problem || hint}>{problem || hint}</span>
        ) : (
          waitingFor && (
            <span key={waitingFor} class="if-slow">
              {t.checking(waitingFor)}
            </span>
          )
        )}
      </p>
      <Suggestions
        id={id}
        suggestions={expanded ? suggestions : []}
        active={active}
        guessed={taken}
        onPick={(suggestion) => show(suggestion.name, suggestion)}
      />
    </form>
  );
}
