import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../api.ts";

interface Toast {
  text: string;
  problem: boolean;
}

let show: (toast: Toast | null) => void = () => {};

export const toast = (text: string) => show({ text, problem: false });

/** Runs something that has no better place to report its failure. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  show(null);
  try {
    await work();
  } catch (error) {
    show({ text: messageOf(error), problem: true });
  }
}

export function Toasts() {
  const [shown, setShown] = useState<Toast | null>(null);
  const element = useRef<HTMLDivElement>(null);
  show = setShown;
  useEffect(() => {
    if (!shown) return;
    // A popover, so that it shows above an open sheet.
    element.current?.togglePopover?.(false);
    element.current?.togglePopover?.(true);
    const timer = setTimeout(() => setShown(null), 2000 + shown.text.length * (shown.problem ? 70 : 30));
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div role="status">
      {shown && (
        <div ref={element} popover="manual" class={shown.problem ? "toast problem" : "toast"}>
          {shown.text}
        </div>
      )}
    </div>
  );
}
