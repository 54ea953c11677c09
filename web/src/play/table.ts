import { createContext } from "preact";
import type { Action, Selection } from "../api.ts";

/** What a tap on the table does right now. */
export interface Touch {
  label: string;
  run(): void;
  /** An answer or a move, and so highlighted. A correction is always there, and is not. */
  lit: boolean;
}

export interface Table {
  /** For the piece, cell or row with this id, whose own action is given. */
  touch(id: string, own: Action | null): Touch | undefined;
  /** Undefined if it cannot be taken just now. */
  offer(action: Action | null): Touch | undefined;
  /** Pieces cannot be selected while a question is open. */
  select?(id: string | undefined): void;
  selected?: string;
  selection?: Selection;
}

export const TableContext = createContext<Table>({ touch: () => undefined, offer: () => undefined });

export const withArgs = (action: Action, args: Record<string, unknown>): Action => ({
  ...action,
  call: { ...action.call, args: { ...action.call.args, ...args } },
});
