import type { ComponentProps } from "preact";
import { useEffect } from "preact/hooks";
import { rootPath, SITE_NAME } from "./site";
import { createStore } from "./store";

const currentPath = () => location.pathname.slice(rootPath.length).replace(/\/$/, "") || "/";

/** The path without the site's sub-path. */
export const route = createStore(currentPath());
addEventListener("popstate", () => route.set(currentPath()));

export function navigate(path: string, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", rootPath + path);
  route.set(currentPath());
  scrollTo(0, 0);
}

export function Link({ to, ...rest }: { to: string } & Omit<ComponentProps<"a">, "role">) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || rest.target) return;
    event.preventDefault();
    navigate(to);
  }
  return <a {...rest} href={rootPath + to} onClick={follow} />;
}

export function useTitle(title: string) {
  useEffect(() => {
    document.title = title ? `${title} · ${SITE_NAME}` : SITE_NAME;
  }, [title]);
}
