import { settings } from "../../core/settings";
import { useStore } from "../../core/store";
import { DailyWord } from "../../daily/word/DailyWord";
import type { WordLanguage } from "../../daily/word/format";
import { playAlone } from "../../site/solo";
import { Button } from "../../ui/Button";
import { Problem, useSubmit } from "../../ui/useSubmit";
import { CountryLink } from "./links";
import { saveFile } from "./saveFile";
import { linksText } from "./text";

function Onward({ language }: { language: WordLanguage }) {
  const { submit, busy, error } = useSubmit();
  return (
    <>
      <div class="row even">
        <Button aria-busy={busy} onClick={() => submit(() => playAlone(false, { language }))}>
          {linksText().more}
        </Button>
        <CountryLink />
      </div>
      <Problem error={error} />
    </>
  );
}

/** Without a language in the address, the word is in that of the page. */
export default function WordPage({ chosen }: { chosen?: WordLanguage }) {
  const own = useStore(settings).language;
  const language = chosen ?? own;
  return <DailyWord {...{ language, saveFile }} onward={<Onward language={language} />} />;
}
