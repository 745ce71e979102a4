import { useEffect, useRef, useState } from "preact/hooks";
import { LANGUAGES } from "../../../core/i18n/language";
import { titles } from "../../../core/site";
import { Button, IconButton } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { isolated } from "../../Name";
import { exportLists, ListTransfer } from "./ListTransfer";
import { deleteList, type KeptList, keptAs, keptLists, renameList } from "./listStore";
import { NameForm } from "./NameForm";
import type { NamedList } from "./namedList";
import type { Game } from "./saves";
import { listText } from "./text";

interface Props {
  game: Game;
  onPick(list: NamedList): void;
  onClose(): void;
}

export function SavedLists({ game, onPick, onClose }: Props) {
  const t = listText().saved;
  const [all, setAll] = useState(keptLists);
  const [renaming, setRenaming] = useState<string>();
  const [deleting, setDeleting] = useState<KeptList>();
  const rows = useRef<HTMLUListElement>(null);
  const refresh = () => setAll(keptLists());
  useEffect(() => {
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  const own = all.filter(({ list }) => list.game === game);
  const other = all.find(({ list }) => list.game !== game)?.list.game;

  /** The control that had the focus is gone. */
  function settle() {
    setRenaming(undefined);
    refresh();
    setTimeout(() => rows.current?.focus({ preventScroll: true }));
  }

  const nameForm = (kept: KeptList) => (
    <NameForm
      initial={kept.list.name}
      outlook={(name) => {
        const refused = (keptAs({ name, game })?.key ?? kept.key) !== kept.key;
        return { action: t.save, refused, warning: refused ? t.taken : undefined };
      }}
      onName={(name) => {
        renameList(kept, name);
        settle();
      }}
      onCancel={settle}
    />
  );

  function buttons(kept: KeptList) {
    const { list } = kept;
    const name = isolated(list.name);
    const count = t.entries(list.items.length);
    return (
      <>
        <Button class="list-pick" onClick={() => onPick(list)}>
          <bdi translate={false}>{list.name}</bdi>
          <small>{list.language ? `${count} · ${LANGUAGES[list.language]}` : count}</small>
        </Button>
        <span class="list-tools">
          <IconButton icon="edit" label={t.rename(name)} onClick={() => setRenaming(kept.key)} />
          <IconButton
            icon="download"
            label={t.exportOne(name)}
            onClick={() => exportLists([list])}
          />
          <IconButton icon="bin" label={t.deleteOne(name)} onClick={() => setDeleting(kept)} />
        </span>
        {kept.unsaved && <small class="problem">{t.unsaved}</small>}
      </>
    );
  }

  return (
    <>
      <Dialog steady title={t.title} onClose={onClose}>
        {!own.length && <p>{t.none}</p>}
        <ul ref={rows} class="list-saved" tabIndex={-1}>
          {own.map((kept) => (
            <li key={kept.key}>{kept.key === renaming ? nameForm(kept) : buttons(kept)}</li>
          ))}
        </ul>
        {other && <small>{t.forGame(titles[other], all.length - own.length)}</small>}
        <ListTransfer lists={all.map(({ list }) => list)} onImport={refresh} />
      </Dialog>
      {deleting && (
        <Confirm
          action={t.delete}
          warning={t.deleteWarning(isolated(deleting.list.name))}
          onConfirm={() => {
            deleteList(deleting);
            settle();
          }}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </>
  );
}
