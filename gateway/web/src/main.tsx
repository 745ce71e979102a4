import "./styles/index.css";
import { render } from "preact";
import { followSettings } from "./settings/apply";
import { App } from "./shell/App";
import { guardPresses } from "./shell/secondPress";
import { guardTaps } from "./shell/secondTap";
import { outliveTranslators } from "./shell/translator";

guardTaps();
guardPresses();
followSettings().then(() => {
  const app = document.getElementById("app") as HTMLElement;
  // Until now it has held the sign that the page is loading.
  app.replaceChildren();
  render(<App />, app);
  outliveTranslators(app);
});
