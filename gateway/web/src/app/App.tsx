import { useEffect, useErrorBoundary } from "preact/hooks";
import { LANGUAGES, type Language, language } from "../core/i18n/language";
import { route } from "../core/router";
import { heldUp } from "../core/seat/passphrase";
import { storageTrouble } from "../core/storage";
import { useStore } from "../core/store";
import { coreText } from "../core/text";
import { Crashed, NotFound } from "../site/DeadEnd";
import { lazy } from "../ui/lazy";
import { Notices, toast } from "../ui/notices";
import { Home } from "./home/Home";

const Credits = lazy(() => import("./home/Credits"));
const PrivacyPage = lazy(() => import("./privacy/PrivacyPage"));
const PassphraseDialog = lazy(() => import("./passphrase/PassphraseDialog"));
const HelpPage = lazy(() => import("./home/HelpPage"));
const RoomPage = lazy(() => import("../room/RoomPage"));
const WorldlePage = lazy(() => import("./dailies/WorldlePage"));
const WordPage = lazy(() => import("./dailies/WordPage"));

function page(path: string) {
  if (path === "/worldle") return <WorldlePage practice={false} />;
  if (path === "/worldle/practice") return <WorldlePage practice />;
  if (path === "/word") return <WordPage />;
  const chosen = /^\/word\/(\w+)$/.exec(path)?.[1] ?? "";
  if (Object.hasOwn(LANGUAGES, chosen)) return <WordPage chosen={chosen as Language} />;
  if (path === "/help") return <HelpPage />;
  if (path === "/credits") return <Credits />;
  if (path === "/privacy") return <PrivacyPage />;
  const room = /^\/r\/([^/]+)(\/projector)?$/.exec(path);
  if (room) return <RoomPage key={path} typed={room[1] ?? ""} projector={!!room[2]} />;
  return path === "/" ? <Home /> : <NotFound />;
}

export function App() {
  // A change of language redraws everything from here, so components just read their text.
  useStore(language);
  const path = useStore(route);
  const [crash, recover] = useErrorBoundary((error) => reportError(error));
  useEffect(() => crash && recover(), [path]);
  const request = useStore(heldUp);
  const trouble = useStore(storageTrouble);
  useEffect(() => {
    if (trouble) toast(coreText().storage[trouble]);
  }, [trouble]);
  return (
    <>
      <div class="page">{crash ? <Crashed /> : page(path)}</div>
      {request && <PassphraseDialog {...request} />}
      <Notices />
    </>
  );
}
