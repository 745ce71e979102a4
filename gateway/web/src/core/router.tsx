import type { ComponentProps } from "preact";
import { useEffect } from "preact/hooks";
import { navigate } from "./history";
import { keep, kept } from "./kept";
import { rootPath, SITE_NAME } from "./site";
import { useStore } from "./store";

export { navigate, route } from "./history";

/** A switch that belongs to this page in this tab, and lasts over a reload. It starts off. */
export function useKeptFlag(name: string): [boolean, (on: boolean) => void] {
  function set(on: boolean) {
    const others = kept.get().flags.filter((flag) => flag !== name);
    keep({ flags: on ? [...others, name] : others });
  }
  return [useStore(kept).flags.includes(name), set];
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
