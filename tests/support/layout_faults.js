// What is wrong with the layout of the page, or of its topmost dialog, as a list of sentences.
() => {
  const faults = new Set();
  const root = document.documentElement;
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const label = (node) => `${node.localName}.${[...node.classList].join(".")}`;
  // Rows of a fixed height may end a name in "…", but must show this much of it.
  const MAY_BE_CUT = ".leaderboard, .rival, .grids, .arrivals, .facts, .name-tags, .desks, .lanes, .place-list";
  const LEAST_EM = 3.5;

  const wider = root.scrollWidth - root.clientWidth;
  if (wider > 0) faults.add(`the page overflows sideways by ${wider} px`);
  for (const node of [top, ...top.querySelectorAll("*")]) {
    const scrolls = /auto|scroll/.test(getComputedStyle(node).overflowX);
    if (scrolls && node.scrollWidth > node.clientWidth + 1 && !node.matches("textarea, input"))
      faults.add(`${label(node)} overflows sideways`);
  }

  // In a game, a second line would push the keyboard off the screen.
  const progress = document.querySelector(".top-bar .progress")?.getBoundingClientRect();
  for (const node of progress ? document.querySelectorAll(".top-bar > .icon-button") : [])
    if (node.getBoundingClientRect().top >= progress.bottom) faults.add("the header wraps");

  for (const face of top.querySelectorAll(".chip > span")) {
    const [own, room] = [face, face.parentElement].map((node) => node.getBoundingClientRect());
    if (own.width > room.width + 1) faults.add(`the choice "${face.textContent}" is too wide`);
  }

  const range = document.createRange();
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const parent = text.parentElement;
    const style = getComputedStyle(parent);
    const unseen = ".sr-only, svg, option, textarea, details:not([open]) > :not(summary)";
    if (!text.data.trim() || parent.closest(unseen) || style.visibility === "hidden") continue;
    range.selectNodeContents(text);
    if (!range.getClientRects().length) continue;

    const { left, right } = range.getBoundingClientRect();
    const shown = `"${text.data.trim().slice(0, 30)}"`;
    for (let box = parent; box !== root; box = box.parentElement) {
      const { display, textOverflow } = getComputedStyle(box);
      if (display === "inline" || display === "contents") continue;
      const edges = box.getBoundingClientRect();
      const inside = left > edges.left - 2 && right < edges.right + 2;
      if (!inside && textOverflow === "ellipsis") {
        const enough = edges.width >= LEAST_EM * parseFloat(style.fontSize);
        if (!enough || !box.closest(MAY_BE_CUT)) faults.add(`${shown} is cut short`);
      } else if (!inside) faults.add(`${shown} sticks out of ${label(box)}`);
      if (!inside || box === top) break;
    }

    // An address may break anywhere.
    if (/\w[:/]\w/.test(text.data) && /\d\.\d/.test(text.data)) continue;
    for (const word of text.data.matchAll(/[\p{L}\p{N}]{2,}/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map((part) => Math.round(part.top)));
      if (lines.size > 1) faults.add(`"${word[0]}" breaks inside, in ${label(parent)}`);
    }
  }
  return [...faults];
}
