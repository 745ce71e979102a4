import type { ComponentChildren } from "preact";

export function Waiting({ children }: { children: ComponentChildren }) {
  return (
    <div class="waiting" role="status">
      <span class="pips" aria-hidden="true">
        <i class="pip" data-colour="g" />
        <i class="pip" data-colour="y" />
        <i class="pip" data-colour="g" />
      </span>
      <p>{children}</p>
    </div>
  );
}
