import { LEXICONS } from "../../games/word/lexicon";
import { Tiles } from "../../games/word/Tiles";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Notes } from "../Notes";
import { dailyText } from "../text";
import type { WordLanguage } from "./format";
import { dailyWordText } from "./text";

/** A guess at PIANO. All five languages have both words. */
const EXAMPLE = { text: "panda", colours: "gyy--" };

export function HelpDialog({ language, onClose }: { language: WordLanguage; onClose(): void }) {
  const t = dailyWordText();
  return (
    <Dialog title={dailyText().howToPlay} onClose={onClose}>
      <p>{t.goal}</p>
      <div class="worldle-example">
        <Tiles {...EXAMPLE} lexicon={LEXICONS[language]} />
        <small>{t.example}</small>
      </div>
      {t.letters[language] && <p>{t.letters[language]}</p>}
      <Button kind="primary" onClick={onClose}>
        {dailyText().start}
      </Button>
      <Notes lines={t.rules} />
    </Dialog>
  );
}
