import { useId } from "preact/hooks";

/** A labelled line of text. */
export function Line(
  { label, value, onChange }: { label: string; value: string; onChange(text: string): void },
) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        autocomplete="off"
        autocapitalize="words"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}
