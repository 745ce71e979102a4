import "./styles/index.css";
import { render } from "preact";
import { followSettings } from "./settings/apply";
import { App } from "./shell/App";

followSettings().then(() => render(<App />, document.getElementById("app") as HTMLElement));

// Only secure pages have service workers, and the games need none.
navigator.serviceWorker?.register("service-worker.js").catch(() => {});
