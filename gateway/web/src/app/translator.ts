// A browser's translator swaps text nodes for <font> elements. Preact would go on writing to the
// nodes that were taken out, and the timer, the points and every message would stand still. So
// those nodes go back in, emptied, and the translation gives way once Preact changes one of them.

interface Translation {
  /** Preact's nodes, with the text that each had. */
  originals: Map<Text, string>;
  standIns: Set<ChildNode>;
}

/** By the element whose text was translated. */
const translations = new WeakMap<Node, Translation>();
const owners = new WeakMap<Node, Node>();

function undo(parent: Node, changed: Set<Node>) {
  const translation = translations.get(parent);
  translations.delete(parent);
  for (const standIn of translation?.standIns ?? []) standIn.remove();
  for (const [node, text] of translation?.originals ?? []) {
    owners.delete(node);
    if (!changed.has(node)) node.data = text;
  }
}

function adopt(parent: Node, records: MutationRecord[]) {
  const translation = translations.get(parent) ?? { originals: new Map(), standIns: new Set() };
  translations.set(parent, translation);
  // Backwards, so that each node's neighbour is in place.
  for (const { addedNodes, removedNodes, previousSibling } of records.reverse()) {
    for (const node of addedNodes) if (isFont(node)) translation.standIns.add(node as ChildNode);
    for (const node of [...removedNodes].reverse()) {
      if (!(node instanceof Text) || node.parentNode || owners.has(node)) continue;
      translation.originals.set(node, node.data);
      owners.set(node, parent);
      node.data = "";
      const follows = previousSibling?.parentNode === parent;
      parent.insertBefore(node, follows ? previousSibling.nextSibling : parent.firstChild);
    }
  }
}

const isFont = (node: Node) => node.nodeName === "FONT";

function follow(records: MutationRecord[], observer: MutationObserver) {
  const swapped = records.filter(({ addedNodes }) => [...addedNodes].some(isFont));
  const translated = new Set(swapped.map(({ target }) => target));
  for (const parent of translated) {
    adopt(
      parent,
      records.filter(({ target }) => target === parent),
    );
  }
  const changed = new Set(records.map(({ target }) => target));
  for (const { target, addedNodes, removedNodes } of records) {
    if (translated.has(target)) continue;
    const owner = owners.get(target);
    if (owner) undo(owner, changed);
    const translation = translations.get(target);
    const gone = [...removedNodes] as ChildNode[];
    if (gone.some((node) => translation?.standIns.has(node))) {
      // "Show original" may bring copies of the nodes.
      for (const node of addedNodes)
        if (!owners.has(node)) translation?.standIns.add(node as ChildNode);
      undo(target, changed);
    } else if (gone.some((node) => owners.has(node))) undo(target, changed);
  }
  // Discards the mutations that this function has just made.
  observer.takeRecords();
}

export function keepTranslatedTextUpdating(app: HTMLElement) {
  new MutationObserver(follow).observe(app, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}
