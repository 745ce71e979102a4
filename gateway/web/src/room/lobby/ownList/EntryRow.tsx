import { useId } from "preact/hooks";
import { GAMES } from "../../../games";
import { Button } from "../../../ui/Button";
import { AnswerName } from "../../AnswerName";
import { isolated } from "../../Name";
import { type Entry, isItem, type Verdict } from "./entries";
import type { Edit, Game } from "./saves";
import { listText } from "./text";

interface Props {
  game: Game;
  entry: Entry;
  verdict: Verdict;
  onEdit(edit: Edit): void;
}

/** One entry, to be turned on or off or mended. */
export function EntryRow({ game, entry, verdict, onEdit }: Props) {
  const t = listText();
  const note = useId();
  const { on, text, found } = entry;
  const mend = (text: string) => onEdit({ on: true, text });
  // The suggestions for the original text stay, so that the buttons do not move once one is picked.
  const suggestions = found.suggestions?.length ? found.suggestions : (verdict.suggestions ?? []);
  const played = on && isItem(verdict) ? verdict.answer : undefined;
  const mended = text !== found.text;
  return (
    <li class={`list-entry${on ? "" : " off"}`}>
      <label>
        <input
          type="checkbox"
          aria-label={t.play(isolated(found.text))}
          checked={on}
          onChange={(event) => onEdit({ on: event.currentTarget.checked, text })}
        />
      </label>
      <input
        type="text"
        dir="auto"
        aria-label={t.mend(isolated(found.text), found.line)}
        aria-describedby={note}
        aria-invalid={on && !played}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => mend(event.currentTarget.value)}
      />
      <small id={note} class={on && !played ? "problem" : undefined}>
        {played && mended && <PlayedAs answer={played} />}
        {played && !mended && GAMES[game].hasAliases && (
          <OtherName key={game} game={game} answer={played} text={text} />
        )}
        {remark(game, entry, verdict)}
      </small>
      {suggestions.length > 0 && (
        <div class="list-suggestions">
          {t.perhaps}{" "}
          <Offers key={game} game={game} answers={suggestions} played={played} onPick={mend} />
        </div>
      )}
    </li>
  );
}

function PlayedAs({ answer }: { answer: string }) {
  return (
    <b>
      {listText().playedAs} <AnswerName answer={answer} />.{" "}
    </b>
  );
}

function OtherName({ game, answer, text }: { game: Game; answer: string; text: string }) {
  const name = GAMES[game].useNames().value?.name(answer);
  return name && name !== text ? <PlayedAs answer={answer} /> : null;
}

function remark(game: Game, { on, text, found, rest }: Entry, verdict: Verdict): string {
  const t = listText();
  if (!on) return isItem(found) || found.kind !== "header" ? t.off : t.problems.header;
  if (!isItem(verdict)) {
    return verdict.kind === "unknown" ? t.unknown[game] : t.problems[verdict.kind];
  }
  if (verdict.unusual) return t.unusual;
  if (text !== found.text || !isItem(found)) return "";
  return found.doubt ? t.doubts[found.doubt] : rest ? t.rest(isolated(rest)) : "";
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
          onClick={() => onPick(name(answer))}
        >
          {name(answer)}
        </Button>
      ))}
    </>
  );
}
