import { useLayoutEffect } from "preact/hooks";

/** Letter keys for the handlers given; digits press the dock's buttons, and Enter or Space the first. */
export function useKeys(handlers: Record<string, () => unknown>): void {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const target = event.target as Element;
      if (
        event.altKey || document.querySelector("dialog[open]") || target.closest("input, textarea, select")
      ) return;
      const undoing = event.key.toLowerCase() === "z" ? (event.shiftKey ? "r" : "u") : "";
      const key = event.ctrlKey || event.metaKey ? undoing : event.key;
      const place = [" ", "Enter"].includes(key) && target === document.body ? 1 : Number(key.trim() || NaN);
      const button = document.querySelectorAll<HTMLElement>(".dock .answers button")[place - 1];
      if (handlers[key] || button) event.preventDefault();
      if (!event.repeat) (handlers[key] ?? (() => button?.click()))();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
