import { useId, useState } from "preact/hooks";
import type { Language } from "../../../core/i18n/language";
import { Button } from "../../../ui/Button";
import { toast } from "../../../ui/notices";
import { isolated } from "../../Name";
import { useChange } from "../../timing";
import { keepList, keptAs } from "./listStore";
import { NameForm } from "./NameForm";
import { MOST_LISTS, type NamedList, readList } from "./namedList";
import type { Game } from "./saves";
import { listText } from "./text";

interface Props {
  game: Game;
  language: Language;
  items: NamedList["items"];
  /** Whether `items` answer the text as it is now. */
  ready: boolean;
  /** How many of `items` cannot be played as they are. */
  unplayable: number;
  /** That of the saved list which the text came from. */
  name?: string;
  onSaved(name: string): void;
}

export function SaveList({ game, language, items, ready, unplayable, name = "", onSaved }: Props) {
  const t = listText().saved;
  const [naming, setNaming] = useState(false);
  const opener = useId();
  useChange(naming, () => document.getElementById(opener)?.focus());

  function save(name: string) {
    const list = readList({ name, game, language, items });
    if (!list || !keepList(list)) return toast(t.tooMany(MOST_LISTS));
    toast(keptAs(list)?.unsaved ? t.unsaved : t.savedAs(isolated(name)));
    setNaming(false);
    onSaved(name);
  }

  if (!naming) {
    return (
      <Button id={opener} disabled={!items.length} onClick={() => setNaming(true)}>
        {t.saveAs}
      </Button>
    );
  }
  return (
    <NameForm
      initial={name}
      outlook={(name) => ({
        refused: !ready,
        ...(keptAs({ name, game })
          ? { action: t.replace, warning: t.taken }
          : { action: t.save, warning: unplayable > 0 ? t.unplayable(unplayable) : undefined }),
      })}
      onName={save}
      onCancel={() => setNaming(false)}
    />
  );
}
