import "./styles.css";
import { render } from "preact";
import { App } from "./App";
import { followSettings } from "./followSettings";
import { guardPresses } from "./secondPress";
import { guardTaps } from "./secondTap";
import { keepTranslatedTextUpdating } from "./translator";

guardTaps();
guardPresses();
followSettings().then(() => {
  const app = document.getElementById("app") as HTMLElement;
  // Removes the loading indicator of index.html.
  app.replaceChildren();
  render(<App />, app);
  keepTranslatedTextUpdating(app);
});
