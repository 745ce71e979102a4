import type { ReviewedBoard, WordTry } from "../../../core/protocol/messages";
import { TRIES } from "../../../core/protocol/rules";
import { type Fact, overlooked } from "./overlooked";

export type CoachedBoard = Pick<ReviewedBoard, "tries"> &
  Partial<Pick<ReviewedBoard, "possible" | "remaining" | "better" | "spellings">>;

/** What the coach says under one try. */
export interface Remarks {
  praise?: "good" | "decisive";
  /** What the try went against: as a sound test of letters, as the first slip, or as a later one. */
  slip?: { fact: Fact; as: "probe" | "first" | "later" };
  better?: string;
  namesLeft: boolean;
}

/** For each try. A good result is praised even if it was lucky, and nothing is said twice. */
export function remarksOn(board: CoachedBoard): Remarks[] {
  const tries = board.tries as WordTry[];
  const said = new Set<string>();
  const isNew = (remark: unknown) => {
    const key = JSON.stringify(remark);
    return !said.has(key) && !!said.add(key);
  };
  return tries.map(({ text }, at) => {
    // Without a list there are no counts, and so no ground for praise.
    const [before = 0, after = 0] = board.possible?.slice(at) ?? [];
    const decisive = after === 1 && before > 2;
    const better = decisive ? undefined : board.better?.[at];
    const fact = overlooked(tries.slice(0, at), text);
    const narrowed = after > 0 && after * 2 <= before && (!better || after ** 2 <= before);
    // The coach itself advises words that cannot be the answer, so a sound one is no slip.
    const probe = !better && before > 2 && after < before && at < TRIES - 1;

    const remarks: Remarks = { namesLeft: at === 0 || after < before };
    if (decisive) remarks.praise = "decisive";
    else if (narrowed && !fact) remarks.praise = "good";
    if (fact && isNew([fact, probe])) {
      remarks.slip = { fact, as: probe ? "probe" : isNew("a slip") ? "first" : "later" };
    }
    if (better && isNew(better)) remarks.better = better;
    return remarks;
  });
}
