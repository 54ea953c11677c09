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
  mark: "mistake" | "doubt";
  onType(text: string): void;
}

/** A plain text area, with numbered lines that wrap. */
export function Code({ handle, label, text, marked, mark, onType }: Props) {
  const area = useRef<HTMLTextAreaElement>(null);
  const list = useRef<HTMLOListElement>(null);

  useImperativeHandle(handle, () => ({
    select(line) {
      const shown = area.current!;
      const all = shown.value.split("\n");
      const start = all.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
      shown.setSelectionRange(start, start + (all[line - 1]?.length ?? 0));
      shown.focus({ preventScroll: true });
      list.current!.children[line - 1]?.scrollIntoView({ block: "center" });
    },
  }), []);

  return (
    <div class="code">
      <div>
        <ol ref={list} aria-hidden="true">
          {text.split(/\r?\n/).map((line, at) => (
            <li key={at} class={marked.includes(at + 1) ? mark : ""}>
              <span>{line}</span>
            </li>
          ))}
        </ol>
        <textarea
          ref={area}
          aria-label={label}
          value={text}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onKeyDown={keepTheColumn}
          onInput={(event) => onType(event.currentTarget.value)}
        />
      </div>
    </div>
  );
}

/** Enter starts the next line in this one's column, or further in after a word that ends in a colon. */
function keepTheColumn(event: KeyboardEvent) {
  if (event.key !== "Enter" || event.isComposing) return;
  const { value, selectionStart } = event.currentTarget as HTMLTextAreaElement;
  const line = value.slice(0, selectionStart).split("\n").at(-1)!;
  const [lead] = line.match(/^ *(- (?=\w+:))?/)!;
  const depth = lead.length + (line.trimEnd().endsWith(":") ? 2 : 0);
  // Nothing newer keeps the browser's own undo.
  if (document.execCommand("insertText", false, `\n${" ".repeat(depth)}`)) event.preventDefault();
}
