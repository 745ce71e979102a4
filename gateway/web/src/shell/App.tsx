import { useEffect } from "preact/hooks";
import { language } from "../i18n/language";
import { shellText } from "../text";
import { Notices, toast } from "../ui/notices";
import { TopBar } from "../ui/TopBar";
import { lazy } from "./lazy";
import { route } from "./router";
import { storageTrouble } from "./storage";
import { useStore } from "./store";

const Worldle = lazy(() => import("../worldle/Worldle"));

function page(path: string) {
  if (path === "/worldle") return <Worldle practice={false} />;
  if (path === "/worldle/practice") return <Worldle practice />;
  return <TopBar title={path} />;
}

export function App() {
  // A change of language redraws everything from here, so components just read their text.
  useStore(language);
  const trouble = useStore(storageTrouble);
  useEffect(() => {
    if (trouble) toast(shellText().storage[trouble]);
  }, [trouble]);
  return (
    <>
      <div class="page">{page(useStore(route))}</div>
      <Notices />
    </>
  );
}
