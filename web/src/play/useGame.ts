import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type GameView, messageOf, remembered, request, type Tap } from "../api.ts";
import { engine } from "../engine.ts";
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
  const [resumed, setResumed] = useState(started?.save !== save);
  const [view, setView] = useState(() => resumed ? remembered("open", { save }) : started);
  const [error, setError] = useState<string>();
  const [linked, setLinked] = useState(true);
  const sending = useRef(false);
  // Replies can overtake one another, but a revision only rises.
  const show = (next: GameView) => setView((old) => old && old.revision > next.revision ? old : next);

  async function reload(): Promise<GameView | undefined> {
    try {
      const opened = await request("open", { save });
      show(opened);
      setError(undefined);
      return opened;
    } catch (error) {
      setError(messageOf(error));
    }
  }
  useLayoutEffect(() => {
    started = undefined;
    if (resumed) reload();
    return engine.follow(reload, setLinked);
  }, []);

  /** Throws if it is refused. */
  async function tap(tap: Tap): Promise<void> {
    if (!view || sending.current || bounced) return;
    sending.current = true;
    try {
      const next = await request("tap", { save, revision: view.revision, tap });
      if (next.notice) toast(next.notice);
      show(next);
      setError(undefined);
      setResumed(false);
    } finally {
      sending.current = false;
    }
  }
  return { value: view, error, reload, resumed, linked, tap };
}
