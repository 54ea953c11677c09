import { useEffect, useState } from "preact/hooks";
import type { EditorProps } from "../../../forms/editors.tsx";
import type { Card, Draft } from "./draft.ts";

const PAUSE_MS = 600;

/** Python's second look, once the taps pause. A draft that it cannot read yet gets none. */
export function Remarks({ deck, card, lookup }: { deck: Draft; card?: Card; lookup: EditorProps["lookup"] }) {
  const [remarks, setRemarks] = useState<string[]>([]);
  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const found = await lookup<string[]>("remarks", { deck, card }).catch(() => []);
      if (current) setRemarks(found);
    }, PAUSE_MS);
    return () => (current = false, clearTimeout(timer));
  }, [deck, card]);
  return (
    <ul class="cpu-remarks" aria-live="polite">
      {remarks.map((remark, at) => <li key={at}>{remark}</li>)}
    </ul>
  );
}
