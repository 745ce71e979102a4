import { useEffect, useState } from "preact/hooks";
import { Refused } from "../../core/api";
import type { Language } from "../../core/i18n/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Pending } from "../../ui/Pending";
import { roomText } from "../text";
import type { ChosenList } from "./ownList/chosenList";
import {
  answersOf,
  fitsAFrame,
  itemsToSave,
  lettersOf,
  playedOf,
  uncheckedOf,
  withText,
} from "./ownList/entries";
import { FilePicker } from "./ownList/FilePicker";
import { ListLanguage } from "./ownList/ListLanguage";
import { ListPreview } from "./ownList/ListPreview";
import { importLists } from "./ownList/listStore";
import { draftOf, type NamedList, readList } from "./ownList/namedList";
import { SavedLists } from "./ownList/SavedLists";
import { SaveList } from "./ownList/SaveList";
import { type Draft, type Game, lastDraft, remember } from "./ownList/saves";
import { listText } from "./ownList/text";
import { usePreview } from "./ownList/usePreview";

interface Props {
  game: Game;
  /** That of the room's words. */
  language: Language;
  onUse(list: ChosenList): void;
  onClose(): void;
}

export default function OwnListDialog({ game, language: ofRoom, onUse, onClose }: Props) {
  const t = listText();
  const [draft, setDraft] = useState(() => lastDraft(game));
  const [language, setLanguage] = useState(ofRoom);
  const [replaced, setReplaced] = useState<{ draft: Draft; language: Language }>();
  const [browsing, setBrowsing] = useState(false);
  const preview = usePreview(game, language, draft);
  const { reading, load } = preview;
  const wanted = preview.entries.filter(({ on }) => on);
  const played = playedOf(wanted, preview.verdict);
  const answers = answersOf(played);
  const items = itemsToSave(preview.entries);
  const ready = preview.current && played.length > 0;
  const empty = !draft.text.trim();
  const tooLong = load.error instanceof Refused && load.error.code === "too_large";

  function change(next: Draft) {
    setDraft(next);
    remember(game, next);
  }

  // The one list that the first release kept gets a name, before another takes its place.
  const [opened] = useState(draft);
  const unnamed = draft === opened && !draft.sinceNames && preview.current;
  useEffect(() => {
    const earlier = { name: t.saved.earlier, game, language: reading?.language ?? language, items };
    const list = unnamed && readList(earlier);
    if (list && importLists([list]) !== null) change({ ...draft, name: list.name });
  }, [unnamed]);

  function pick(list: NamedList) {
    // A saved list that was not changed can be picked again. Anything else would be lost.
    if (!empty && !draft.pristine) setReplaced({ draft, language });
    change(draftOf(list));
    if (list.language) setLanguage(list.language);
    setBrowsing(false);
  }

  const edit = (next: Draft) => change({ ...next, pristine: undefined });

  return (
    <>
      <Dialog steady title={roomText().list.title} onClose={onClose}>
        <label class="field">
          {t.prompt[game]}
          <textarea
            class="list-text"
            rows={5}
            spellcheck={false}
            value={draft.text}
            onInput={(event) => edit(withText(draft, event.currentTarget.value))}
          />
        </label>
        {empty && <small>{t.howTo[game]}</small>}
        <FilePicker onText={(text) => change({ text, edits: {} })}>
          <Button onClick={() => setBrowsing(true)}>{t.saved.title}</Button>
          <SaveList
            {...{ game, language, items, ready }}
            unplayable={items.length - played.length}
            name={draft.name}
            onSaved={(name) => change({ ...draft, name })}
          />
        </FilePicker>
        {replaced && (
          <Button
            kind="quiet"
            class="list-change"
            onClick={() => {
              change(replaced.draft);
              setLanguage(replaced.language);
              setReplaced(undefined);
            }}
          >
            {t.saved.undo}
          </Button>
        )}
        {game === "word" && (
          <ListLanguage
            {...{ ofRoom, language }}
            likelier={reading?.language}
            onChange={setLanguage}
          />
        )}
        {reading && (
          <ListPreview {...{ game, language, draft, reading, preview, played }} onChange={edit} />
        )}
        {!empty && (tooLong || !fitsAFrame(answers)) && (
          <p class="problem" role="alert">
            {tooLong ? t.tooLong : t.hintsTooLong}
          </p>
        )}
        {!empty && !tooLong && (!reading || !!load.error) && (
          <Pending load={load}>{t.reading}</Pending>
        )}
        <div class="list-use">
          <Button
            kind="primary"
            disabled={!ready || !fitsAFrame(answers)}
            onClick={() => {
              const words = game === "word" && {
                language,
                letters: lettersOf(played),
                unchecked: uncheckedOf(played).length > 0,
              };
              onUse({ game, answers, ...words });
              onClose();
            }}
          >
            {played.length < wanted.length ? t.useRest : t.use}
          </Button>
        </div>
      </Dialog>
      {browsing && <SavedLists game={game} onPick={pick} onClose={() => setBrowsing(false)} />}
    </>
  );
}
