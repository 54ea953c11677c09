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

let watchedFrom = "";

/** Goes to a simulated game, from the real one to which `stopWatching` returns. */
export function watch(view: GameView, from: string): void {
  watchedFrom = from;
  enter(view);
}
export const stopWatching = () => go(watchedFrom && `play/${watchedFrom}`);

// The reply comes faster than a finger lifts, so the second half of a double tap would hit the next screen.
let bounced = false;
let lastClick = 0;
addEventListener("click", (event) => {
  bounced = !!(event.target as Element).closest(".dock") && event.detail > 1 &&
    event.timeStamp - lastClick < 250;
  lastClick = event.timeStamp;
}, true);
addEventListener("keydown", (event) => bounced = event.repeat, true);

/** For dock buttons that send no tap. */
export function ignoreBounce(event: Event): void {
  if (bounced) (event.preventDefault(), event.stopPropagation());
}

export function useGame(save: string) {
  const [resumed, setResumed] = useState(started?.save !== save);
  const [view, setView] = useState(() => resumed ? remembered("open", { save }) : started);
  const [error, setError] = useState<string>();
  const [linked, setLinked] = useState(true);
  const sending = useRef(false);
  const latest = useRef(view);

  // Replies can overtake one another, so the higher revision wins. But the view from before a request
  // always gives way to its reply, since a game restored from a backup has gone back to a lower one.
  async function show(reply: Promise<GameView>): Promise<GameView> {
    const before = latest.current;
    const next = await reply;
    const now = latest.current;
    if (!now || now === before || next.revision >= now.revision) setView(latest.current = next);
    setError(undefined);
    return next;
  }

  async function reload(): Promise<GameView | undefined> {
    try {
      return await show(request("open", { save }));
    } catch (error) {
      setError(messageOf(error));
    }
  }
  useLayoutEffect(() => {
    started = undefined;
    if (resumed) reload();
    return engine.follow(reload, setLinked);
  }, []);

  /** For the screen of that revision. False if it was the second half of a double tap; throws if refused. */
  async function tap(tap: Tap, revision: number): Promise<boolean> {
    if (sending.current || bounced) return false;
    sending.current = true;
    try {
      const next = await show(request("tap", { save, revision, tap }));
      if (next.stale) throw new Error("The game had moved on, so that was not used.");
      if (next.notice) toast(next.notice);
      setResumed(false);
      return true;
    } finally {
      sending.current = false;
    }
  }
  return { value: view, error, reload, resumed, linked, tap };
}
