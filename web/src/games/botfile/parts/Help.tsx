import { Sheet } from "../../../ui/Sheet.tsx";

export interface Tip {
  title: string;
  note: string;
  lines: string;
}

export function Help({ tips, onClose }: { tips: Tip[]; onClose(): void }) {
  return (
    <Sheet title="Writing a bot" tall onClose={onClose}>
      {tips.map(({ title, note, lines }) => (
        <section key={title} class="crib">
          <h3>{title}</h3>
          <p class="faint small">{note}</p>
          <pre>{lines}</pre>
        </section>
      ))}
    </Sheet>
  );
}
