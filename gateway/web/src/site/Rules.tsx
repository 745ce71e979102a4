import type { GameSettings } from "../core/protocol/messages";
import { MODE_NAMES } from "../core/protocol/modes";
import { Tiles } from "../games/word/Tiles";
import { siteText } from "./text";

/** How to play, for the help page and the help dialog. */
export function Rules({ game }: { game?: GameSettings["game"] }) {
  const { help, modes } = siteText();
  return (
    <>
      {game !== "geo" && (
        <>
          <p>{help.words}</p>
          <Tiles text={help.exampleGuess} colours="g--y-" />
          <p>{help.example}</p>
          <p>{help.letters}</p>
          <p>{help.hard}</p>
        </>
      )}
      {game !== "word" && <p>{help.places}</p>}
      <h3>{help.roomsTitle}</h3>
      <p>{help.rooms}</p>
      <p>{help.secrets}</p>
      {MODE_NAMES.map((mode) => (
        <div>
          <h3>{modes[mode].name}</h3>
          <p>{modes[mode].rule}</p>
          <small>{modes[mode].ties}</small>
        </div>
      ))}
      <p>{help.level}</p>
    </>
  );
}
