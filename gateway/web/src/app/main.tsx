import "./styles.css";
import { render } from "preact";
import { App } from "./App";
import { followSettings } from "./followSettings";
import { guardPresses } from "./secondPress";
import { guardTaps } from "./secondTap";
import { outliveTranslators } from "./translator";

guardTaps();
guardPresses();
followSettings().then(() => {
  const app = document.getElementById("app") as HTMLElement;
  // Until now it has held the sign that the page is loading.
  app.replaceChildren();
  render(<App />, app);
  outliveTranslators(app);
});
