// The named lists in the browser. Each has a key of its own, so that no tab writes over another's
// list, and damage to one leaves the rest.
import { randomId } from "../../../core/random";
import { forget, isUnsaved, saved, savedNames } from "../../../core/storage";
import { MOST_LISTS, type NamedList, newOnes, readList, sameName } from "./namedList";

export interface KeptList {
  key: string;
  list: NamedList;
  /** The browser would not store it, so it lasts only as long as this tab. */
  unsaved: boolean;
}

const KEY = /^list\.[0-9a-f]+$/;

const slot = (key: string) => saved(key, 1, readList);

/** Always fresh, and in order of name. */
export function keptLists(): KeptList[] {
  const order = new Intl.Collator(undefined, { numeric: true });
  return savedNames()
    .filter((key) => KEY.test(key))
    .flatMap((key) => {
      const list = slot(key).read();
      return list ? [{ key, list, unsaved: isUnsaved(key) }] : [];
    })
    .sort((a, b) => order.compare(a.list.name, b.list.name));
}

export const keptAs = (list: Pick<NamedList, "name" | "game">) =>
  keptLists().find((kept) => sameName(kept.list, list));

const add = (list: NamedList) => slot(`list.${randomId()}`).write(list);

/** Replaces the list of that name. False if there are too many. */
export function keepList(list: NamedList): boolean {
  const namesake = keptAs(list);
  if (namesake) slot(namesake.key).write(list);
  else if (keptLists().length < MOST_LISTS) add(list);
  else return false;
  return true;
}

/** Starts from what is stored, as another tab may have changed the items. */
export function renameList({ key, list }: KeptList, name: string) {
  slot(key).write({ ...(slot(key).read() ?? list), name });
}

export const deleteList = ({ key }: KeptList) => forget(key);

/** How many were added. Null, and none is, if that would make too many. */
export function importLists(lists: NamedList[]): number | null {
  if (lists.length > MOST_LISTS) return null;
  const kept = keptLists().map(({ list }) => list);
  const added = newOnes(kept, lists);
  if (kept.length + added.length > MOST_LISTS) return null;
  added.forEach(add);
  return added.length;
}
