import type { Meaning } from "../../core/protocol/messages";
import type { Lexicon } from "./lexicon";

export function Meanings({ meanings, lexicon }: { meanings: Meaning[]; lexicon: Lexicon }) {
  return (
    <>
      {meanings.map(({ part_of_speech, text }) => (
        <p lang={lexicon.language}>
          <i class="muted">{part_of_speech}</i> {text}
        </p>
      ))}
    </>
  );
}
