import { useEffect, useRef, useState } from "preact/hooks";
import { type GameView, messageOf, request, type Tap } from "../api.ts";
import { go } from "../route.ts";
import { toast } from "../ui/toasts.tsx";

let started: GameView | undefined;

/** Goes to a game that has just been started. */
export function enter(view: GameView): void {
  started = view;
  go(`play/${view.save}`);
}

// The reply comes faster than a finger lifts, so the second half of a double tap would hit the next screen.
let bounced = false;
let lastClick = 0;
addEventListener("click", (event) => {
  bounced = event.detail > 1 && event.timeStamp - lastClick < 250;
  lastClick = event.timeStamp;
}, true);
addEventListener("keydown", (event) => bounced = event.repeat, true);

export function useGame(save: string) {
  const [view, setView] = useState(started?.save === save ? started : undefined);
  const [resumed, setResumed] = useState(!view);
  const [error, setError] = useState<string>();
  const sending = useRef(false);

  async function reload(): Promise<GameView | undefined> {
    try {
      const opened = await request("open", { save });
      setView(opened);
      setError(undefined);
      return opened;
    } catch (error) {
      setError(messageOf(error));
    }
  }
  useEffect(() => {
    started = undefined;
    if (!view) reload();
  }, []);

  /** Throws if it is refused. */
  async function tap(tap: Tap): Promise<void> {
    if (!view || sending.current || bounced) return;
    sending.current = true;
    try {
      const next = await request("tap", { save, revision: view.revision, tap });
      if (next.notice) toast(next.notice);
      setView(next);
      setResumed(false);
    } finally {
      sending.current = false;
    }
  }
  return { value: view, error, reload, resumed, tap };
}
