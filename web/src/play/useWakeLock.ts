import { useEffect } from "preact/hooks";

/** Keeps the screen on, where the browser allows it: not on plain HTTP, and not on a low battery. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | void> | undefined;
    // The browser drops the lock whenever the page is hidden.
    const hold = () => document.hidden || (lock = navigator.wakeLock?.request("screen").catch(() => {}));
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, []);
}
