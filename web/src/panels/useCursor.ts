import { useState } from "preact/hooks";
import type { Board } from "../api.ts";
import type { Point } from "./useViewport.ts";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
// With Shift, this many steps cross one square of the grid.
const FINE = 6;

/** What a tap or a drag on open ground would do just now. */
export interface Aim {
  /** Changes when the cursor should start afresh. */
  id: string;
  from?: Point;
  drags: boolean;
  take(start: Point, end: Point): void;
}

/** A finger for the keyboard: the arrows move it, and Enter taps, or marks each end of a drag. */
export function useCursor({ width, height, grid }: Board, aim: Aim | undefined, onMove: (to: Point) => void) {
  const [last, setCursor] = useState<{ id: string; at: Point; start?: Point }>();
  const cursor = last?.id === aim?.id ? last : undefined;
  const middle = (length: number) => (Math.floor(length / grid / 2) + 0.5) * grid;

  function onKeyDown(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (aim && arrow) {
      const [x, y] = cursor?.at ?? aim.from ?? [middle(width), middle(height)];
      const step = event.shiftKey ? grid / FINE : grid;
      const at: Point = [x + arrow[0] * step, y + arrow[1] * step];
      if (at[0] > 0 && at[0] < width && at[1] > 0 && at[1] < height) {
        setCursor({ ...cursor, id: aim.id, at });
        onMove(at);
      }
    } else if (aim && cursor && event.key === "Enter" && event.target instanceof SVGSVGElement) {
      const begins = aim.drags && !cursor.start;
      setCursor(aim.drags ? { ...cursor, start: begins ? cursor.at : undefined } : undefined);
      if (!begins) aim.take(cursor.start ?? cursor.at, cursor.at);
    } else return;
    event.preventDefault();
  }
  return { cursor, onKeyDown };
}
