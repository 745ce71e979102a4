import { useState } from "preact/hooks";
import { Refused } from "../../core/api";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Pending } from "../../ui/Pending";
import { roomText } from "../text";
import { isItem, withText } from "./ownList/entries";
import { FilePicker } from "./ownList/FilePicker";
import { ListPreview } from "./ownList/ListPreview";
import { type Draft, type Game, lastDraft, remember } from "./ownList/saves";
import { listText } from "./ownList/text";
import { usePreview } from "./ownList/usePreview";

interface Props {
  game: Game;
  onUse(answers: string[]): void;
  onClose(): void;
}

export default function OwnListDialog({ game, onUse, onClose }: Props) {
  const t = listText();
  const [draft, setDraft] = useState(() => lastDraft(game));
  const preview = usePreview(game, draft);
  const { reading, load } = preview;
  const verdicts = preview.entries.filter(({ on }) => on).map(preview.verdict);
  const answers = [...new Set(verdicts.filter(isItem).map(({ answer }) => answer))];
  const empty = !draft.text.trim();
  const tooLong = load.error instanceof Refused && load.error.code === "too_large";

  function change(next: Draft) {
    setDraft(next);
    remember(game, next);
  }

  return (
    <Dialog steady title={roomText().list.title} onClose={onClose}>
      <label class="field">
        {t.prompt[game]}
        <textarea
          class="list-text"
          rows={5}
          spellcheck={false}
          value={draft.text}
          onInput={(event) => change(withText(draft, event.currentTarget.value))}
        />
      </label>
      <FilePicker onText={(text) => change({ text, edits: {} })} />
      {empty && <small>{t.hint}</small>}
      {reading && <ListPreview {...{ game, draft, reading, preview, answers }} onChange={change} />}
      {!empty && tooLong && (
        <p class="problem" role="alert">
          {t.tooLong}
        </p>
      )}
      {!empty && !tooLong && (!reading || !!load.error) && (
        <Pending load={load}>{t.reading}</Pending>
      )}
      <div class="list-use">
        <Button
          kind="primary"
          disabled={!preview.current || !answers.length}
          onClick={() => {
            onUse(answers);
            onClose();
          }}
        >
          {answers.length < verdicts.length ? t.useRest : t.use}
        </Button>
      </div>
    </Dialog>
  );
}
