import type { Ref } from "preact";
import { useImperativeHandle, useRef } from "preact/hooks";

export interface CodeHandle {
  select(line: number): void;
}

interface Props {
  handle: Ref<CodeHandle>;
  label: string;
  text: string;
  marked: (number | null)[];
  onType(text: string): void;
}

/** A plain text area, with numbered lines. */
export function Code({ handle, label, text, marked, onType }: Props) {
  const area = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLOListElement>(null);
  const lines = text.split(/\r?\n/);

  useImperativeHandle(handle, () => ({
    select(line) {
      const shown = area.current!;
      const all = shown.value.split("\n");
      const start = all.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
      shown.focus();
      shown.setSelectionRange(start, start + (all[line - 1]?.length ?? 0));
      shown.scrollTo(0, (line - 3) * parseFloat(getComputedStyle(shown).lineHeight));
    },
  }), []);

  return (
    <div class="code">
      <ol ref={gutter} aria-hidden="true">
        {lines.map((_, at) => <li key={at} class={marked.includes(at + 1) ? "marked" : ""}>{at + 1}</li>)}
      </ol>
      <textarea
        ref={area}
        aria-label={label}
        value={text}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        onInput={(event) => onType(event.currentTarget.value)}
        onScroll={(event) => gutter.current!.scrollTop = event.currentTarget.scrollTop}
      />
    </div>
  );
}
