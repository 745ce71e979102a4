import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

type Native = Omit<ComponentProps<"button">, "class" | "icon">;

interface Props extends Native {
  kind?: "primary" | "plain" | "quiet";
  icon?: IconName;
  class?: string;
}

export function Button({ kind = "plain", icon, children, class: more = "", ...rest }: Props) {
  return (
    <button type="button" class={`button ${kind} ${more}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ icon, label, ...rest }: Native & { icon: IconName; label: string }) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
