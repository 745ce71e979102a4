import { Tiles } from "../games/word/Tiles";
import { homeText } from "./text";

/** How to play, for the help page and the help dialog. */
export function Rules() {
  const { help, modes } = homeText();
  return (
    <>
      <p>{help.words}</p>
      <Tiles text="stork" colours="g--y-" />
      <p>{help.example}</p>
      <p>{help.hard}</p>
      <p>{help.places}</p>
      <h3>{help.roomsTitle}</h3>
      <p>{help.rooms}</p>
      <p>{help.secrets}</p>
      {Object.values(modes).map((mode) => (
        <div>
          <h3>{mode.name}</h3>
          <p>{mode.rule}</p>
          <small>{mode.ties}</small>
        </div>
      ))}
      <p>{help.level}</p>
    </>
  );
}
