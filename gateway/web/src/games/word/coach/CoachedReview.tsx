import type { ReviewProps } from "../../game";
import { Hint } from "../../Hint";
import type { Lexicon } from "../lexicon";
import { Meanings } from "../Meanings";
import { Coach } from "./Coach";
import { coachText } from "./text";

export default function CoachedReview(props: ReviewProps & { lexicon: Lexicon }) {
  const { review, listBoards, lexicon } = props;
  // A host may spell a word otherwise than the dictionary does.
  const own = { [review.answer]: review.spelling };
  return (
    <>
      <h3 class="headline" lang={lexicon.language} translate={false}>
        {lexicon.display(review.spelling)}
      </h3>
      <Hint text={review.hint} />
      <Meanings meanings={review.meanings} lexicon={lexicon} />
      {review.boards.some(({ possible }) => possible) && <small>{coachText().hint}</small>}
      {listBoards((board) => (
        <Coach board={{ ...board, spellings: { ...board.spellings, ...own } }} lexicon={lexicon} />
      ))}
    </>
  );
}
