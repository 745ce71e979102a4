import { useEffect, useState } from "preact/hooks";
import { usePlaces } from "../geo/places";
import type { GameSettings, ListReading } from "../protocol/messages";
import { AnswerName } from "../room/AnswerName";
import { isolated } from "../room/Name";
import { roomText } from "../room/text";
import { api } from "../shell/api";
import { isRecord, saved } from "../shell/storage";
import { useLoad } from "../shell/useLoad";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { toast } from "../ui/notices";
import { Pending } from "../ui/Pending";
import { decodeList } from "./listFile";

type Game = GameSettings["game"];

const TYPING_PAUSE_MS = 300;

/** The last list of each game, as it was typed. */
const lists = saved<Partial<Record<Game, string>>>("lists", 1, (data) =>
  isRecord(data) && Object.values(data).every((text) => typeof text === "string") ? data : null,
);

interface Props {
  game: Game;
  onUse(answers: string[]): void;
  onClose(): void;
}

export function OwnListDialog({ game, onUse, onClose }: Props) {
  const t = roomText().list;
  const [text, setText] = useState(() => lists.read()?.[game] ?? "");
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const load = useLoad(async () => {
    if (!settled.trim()) return undefined;
    return {
      text: settled,
      ...(await api<ListReading>("lists", { body: { game, answers: settled } })),
    };
  }, [settled]);
  const reading = load.error ? undefined : load.value;

  function edit(next: string) {
    setText(next);
    lists.write({ ...lists.read(), [game]: next });
  }

  async function open(input: HTMLInputElement) {
    const bytes = await input.files?.[0]?.arrayBuffer().catch(() => undefined);
    const contents = bytes && decodeList(new Uint8Array(bytes));
    input.value = "";
    if (typeof contents === "string") edit(contents);
    else toast(t.notText);
  }

  return (
    <Dialog steady title={t.title} onClose={onClose}>
      <label class="field">
        {t.prompt[game]}
        <textarea
          rows={5}
          spellcheck={false}
          value={text}
          onInput={(event) => edit(event.currentTarget.value)}
        />
      </label>
      <label class="button file">
        {t.file}
        <input type="file" accept=".txt,.csv,.tsv,text/*" onChange={(e) => open(e.currentTarget)} />
      </label>
      <div class="stack" aria-live="polite">
        {!text.trim() ? (
          <small>{t.hint}</small>
        ) : reading ? (
          <Preview game={game} {...reading} />
        ) : (
          <Pending load={load}>{t.reading}</Pending>
        )}
      </div>
      <Button
        kind="primary"
        class="stuck"
        disabled={reading?.text !== text || !reading.items.length}
        onClick={() => {
          onUse(reading?.items.map(({ answer }) => answer) ?? []);
          onClose();
        }}
      >
        {reading?.problems.length ? t.useRest : t.use}
      </Button>
    </Dialog>
  );
}

function Preview({ game, items, problems }: ListReading & { game: Game }) {
  const t = roomText().list;
  const Perhaps = game === "geo" ? PerhapsPlaces : PerhapsWords;
  const unusual = items.filter((item) => item.unusual).map(({ answer }) => answer.toUpperCase());
  return (
    <>
      {problems.length > 0 && <h3 class="problem">{t.leftOut(problems.length)}</h3>}
      {problems.length > 0 && (
        <ul class="list-problems">
          {problems.map(({ kind, text, line, suggestions }) => (
            <li>
              <b>{isolated(text)}</b>
              <small>
                {t.line(line)}: {kind === "unknown" ? t.unknown[game] : t.problems[kind]}
                {suggestions.length > 0 && <Perhaps answers={suggestions} />}
              </small>
            </li>
          ))}
        </ul>
      )}
      <h3>{t.played(items.length)}</h3>
      <ol class="facts">
        {items.map(({ answer }) => (
          <li key={answer}>
            <AnswerName answer={answer} />
          </li>
        ))}
      </ol>
      {unusual.length > 0 && <small>{t.unusual(unusual.join(", "))}</small>}
    </>
  );
}

function PerhapsWords({ answers }: { answers: string[] }) {
  return <> {roomText().list.perhaps(answers.join(", ").toUpperCase())}</>;
}

function PerhapsPlaces({ answers }: { answers: string[] }) {
  const places = usePlaces().value;
  return places ? <> {roomText().list.perhaps(answers.map(places.name).join(", "))}</> : null;
}
