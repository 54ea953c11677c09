import type { ComponentChildren } from "preact";
import { Icon } from "./Icon.tsx";

/** Fields folded under a heading. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details class="fold">
      <summary>
        {title}
        <Icon name="down" />
      </summary>
      <div class="fields">{children}</div>
    </details>
  );
}
