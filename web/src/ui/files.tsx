import type { ComponentChildren } from "preact";
import type { File as NamedText } from "../api.ts";

export function download(file: NamedText): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file.text], { type: "application/octet-stream" }));
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function FileButton(
  { children, onFile }: { children: ComponentChildren; onFile(file: NamedText): void },
) {
  async function read(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) onFile({ name: file.name, text: await file.text() });
    input.value = "";
  }
  return (
    <label class="button">
      {children}
      <input type="file" class="unseen" onChange={(event) => read(event.currentTarget)} />
    </label>
  );
}
