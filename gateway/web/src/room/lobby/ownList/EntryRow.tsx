import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../../core/i18n/language";
import { GAMES } from "../../../games";
import { Button, IconButton } from "../../../ui/Button";
import { AnswerName } from "../../AnswerName";
import { isolated } from "../../Name";
import { type Entry, isItem, type Verdict } from "./entries";
import { remark } from "./remark";
import type { Edit, Game } from "./saves";
import { listText } from "./text";

interface Props {
  game: Game;
  language: Language;
  entry: Entry;
  /** With a field for its hint. */
  hinting: boolean;
  verdict: Verdict;
  onEdit(edit: Edit): void;
}

/** One entry, to be turned on or off or mended. */
export function EntryRow({ game, language, entry, hinting, verdict, onEdit }: Props) {
  const t = listText();
  const note = useId();
  const { on, text, hint, found } = entry;
  const mend = (text: string) => onEdit({ on: true, text, hint });
  // The suggestions for the original text stay, so that the buttons do not move once one is picked.
  const suggestions = found.suggestions?.length ? found.suggestions : (verdict.suggestions ?? []);
  const played = on && isItem(verdict) ? verdict.answer : undefined;
  const spelling = isItem(verdict) ? verdict.spelling : null;
  const longHint = !isItem(verdict) && verdict.reason === "long_hint";
  const mended = text !== found.text;
  const row = useRef<HTMLLIElement>(null);
  const unplayable = on && !played;
  // The box and the bin take each other's place, and the focus goes along.
  const hadFocus = useRef(false);
  const control = () => row.current?.querySelector<HTMLElement>("button, input");
  hadFocus.current = control() === document.activeElement;
  useLayoutEffect(() => {
    if (hadFocus.current) control()?.focus({ preventScroll: true });
  }, [unplayable]);
  return (
    <li ref={row} class={`list-entry${on ? "" : " off"}`}>
      {unplayable ? (
        <IconButton
          icon="bin"
          label={t.leaveOut(isolated(found.text))}
          onClick={() => onEdit({ on: false, text, hint })}
        />
      ) : (
        <label>
          <input
            type="checkbox"
            aria-label={t.play(isolated(found.text))}
            checked={on}
            onChange={(event) => onEdit({ on: event.currentTarget.checked, text, hint })}
          />
        </label>
      )}
      <input
        type="text"
        dir="auto"
        aria-label={t.mend(isolated(found.text), found.line)}
        aria-describedby={note}
        aria-invalid={unplayable && !longHint}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => mend(event.currentTarget.value)}
      />
      {hinting && on && (
        <input
          type="text"
          class="list-hint"
          dir="auto"
          placeholder={t.hints.placeholder}
          aria-label={t.hints.of(isolated(found.text))}
          aria-describedby={note}
          aria-invalid={longHint}
          autocomplete="off"
          value={hint ?? found.hint ?? ""}
          onInput={(event) => onEdit({ on, text, hint: event.currentTarget.value })}
        />
      )}
      <small id={note} class={unplayable ? "problem" : undefined}>
        {played && mended && <PlayedAs answer={spelling ?? played} language={language} />}
        {played && !mended && GAMES[game].hasAliases && (
          <OtherName key={game} game={game} answer={played} text={text} />
        )}
        {remark(game, language, entry, verdict)}
      </small>
      {on && suggestions.length > 0 && (
        <div class="list-suggestions">
          {t.perhaps}{" "}
          <Offers
            key={game}
            game={game}
            answers={suggestions}
            played={GAMES[game].hasAliases ? played : text}
            onPick={mend}
          />
        </div>
      )}
    </li>
  );
}

function PlayedAs(name: { answer: string; language?: Language }) {
  return (
    <b>
      {listText().playedAs} <AnswerName {...name} />.{" "}
    </b>
  );
}

function OtherName({ game, answer, text }: { game: Game; answer: string; text: string }) {
  const name = GAMES[game].useNames().value?.name(answer);
  return name && name !== text ? <PlayedAs answer={answer} /> : null;
}

interface Offer {
  game: Game;
  answers: string[];
  played?: string;
  onPick(text: string): void;
}

function Offers({ game, answers, played, onPick }: Offer) {
  const { value, error } = GAMES[game].useNames();
  if (!value && !error) return null;
  const name = value?.name ?? String;
  return (
    <>
      {answers.map((answer) => (
        <Button
          key={answer}
          translate={false}
          aria-pressed={answer === played}
          onClick={() => onPick(GAMES[game].hasAliases ? name(answer) : answer)}
        >
          {name(answer)}
        </Button>
      ))}
    </>
  );
}
