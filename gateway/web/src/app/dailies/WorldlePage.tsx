import { Worldle } from "../../daily/geo/Worldle";
import { WordLink } from "./links";
import { saveFile } from "./saveFile";

export default function WorldlePage({ practice }: { practice: boolean }) {
  return <Worldle {...{ practice, saveFile }} onward={<WordLink />} />;
}
