import { number } from "../../core/i18n/format";
import type { WordTry } from "../../core/protocol/messages";
import type { ReviewProps } from "../game";
import type { Lexicon } from "./lexicon";
import { Tiles } from "./Tiles";
import { wordText } from "./text";

export function WordReview({ review, listBoards, lexicon }: ReviewProps & { lexicon: Lexicon }) {
  const t = wordText();
  return (
    <>
      <h3 class="headline">{lexicon.display(review.answer)}</h3>
      {review.meanings.map(({ part_of_speech, text }) => (
        <p lang={lexicon.language}>
          <i class="muted">{part_of_speech}</i> {text}
        </p>
      ))}
      <small>{t.possibleHint}</small>
      {listBoards(({ tries, possible }) =>
        tries.map((made, at) => {
          const [before = 0, after = 0] = possible?.slice(at) ?? [];
          return (
            <div class="reviewed">
              <Tiles {...(made as WordTry)} lexicon={lexicon} />
              {possible && (
                <span role="img" aria-label={t.possible(before, after)}>
                  {number(before)} → <b>{number(after)}</b>
                </span>
              )}
            </div>
          );
        }),
      )}
    </>
  );
}
