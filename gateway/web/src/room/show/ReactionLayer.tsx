import { useEffect, useRef } from "preact/hooks";
import { useRoom } from "../context";
import { EMOJI } from "./emoji";

export { default as styles } from "./reactions.css?url";

const SHOWN_MS = 2400;
/** More than this at once are left out. A player who is guessing gets fewer. */
const MOST = 10;
const MOST_WHILE_GUESSING = 2;

/** Lets reactions float up the edge of the screen. A crowd's must not redraw the page. */
export default function ReactionLayer() {
  const { connection } = useRoom();
  const layer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let latest = 0;
    return connection.reaction.subscribe((reaction) => {
      const [lane, state] = [layer.current, connection.state.get()];
      if (!lane || !state || !reaction) return;
      const { me, rows } = state;
      const most = me.open ? MOST_WHILE_GUESSING : MOST;
      // Spaced out, or a crowd's would arrive in one clump and leave a gap behind it.
      const tooSoon = lane.children.length >= most / 2 && Date.now() - latest < SHOWN_MS / most;
      if (reaction.player !== me.player && (tooSoon || lane.children.length >= most)) return;
      latest = Date.now();
      const bubble = document.createElement("span");
      bubble.textContent = EMOJI[reaction.emoji] ?? "";
      if (!me.open) bubble.dataset.name = rows.get(reaction.player)?.name ?? "";
      bubble.style.setProperty("--sway", `${Math.random()}`);
      lane.append(bubble);
      setTimeout(() => bubble.remove(), SHOWN_MS);
    });
  }, [connection]);
  return <div ref={layer} class="reactions" aria-hidden="true" />;
}
