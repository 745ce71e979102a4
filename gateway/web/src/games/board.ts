import type { Me, PreviousBoard } from "../core/protocol/messages";

/** The open board, or else the one last closed. */
export const boardOf = (me: Me): PreviousBoard =>
  me.open || me.tries.length || !me.previous ? { round: me.round, tries: me.tries } : me.previous;
