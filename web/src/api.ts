import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { send } from "./engine.ts";
import type { Replies } from "./model/replies.d.ts";
import type { Requests } from "./model/requests.d.ts";

export type * from "./model/replies.d.ts";
export type Tap = Requests["tap"]["tap"];
export type Values = Record<string, unknown>;

let pending = 0;

/** Marks the page while any request is out, which shows as a line of progress if it is slow. */
async function exchange(request: string): Promise<string> {
  const mark = (change: number) => document.body.toggleAttribute("data-pending", (pending += change) > 0);
  mark(1);
  try {
    return await send(request);
  } finally {
    mark(-1);
  }
}

export async function request<Op extends keyof Requests>(op: Op, args: Requests[Op]): Promise<Replies[Op]> {
  const text = await exchange(JSON.stringify({ op, ...args }));
  if (!text.startsWith("{")) throw new Error("Something went wrong in Empty Chair. Your game is as it was.");
  const reply = JSON.parse(text);
  if ("error" in reply) throw new Error(reply.error);
  return reply.ok;
}

export const messageOf = (error: unknown) => error instanceof Error ? error.message : String(error);

export interface Loaded<T> {
  value?: T;
  error?: string;
  reload(): Promise<T | undefined>;
}

/** Loads once, and again on `reload`. */
export function useLoaded<T>(load: () => Promise<T>): Loaded<T> {
  const [state, setState] = useState<{ value?: T; error?: string }>({});
  const reload = useCallback(async () => {
    try {
      const value = await load();
      setState({ value });
      return value;
    } catch (error) {
      setState({ error: messageOf(error) });
    }
  }, []);
  useLayoutEffect(() => void reload(), []);
  return { ...state, reload };
}

/** `?seed=7` in the address starts a game with known cards and dice. */
export function seed(): number | null {
  const given = new URLSearchParams(location.search).get("seed");
  return given === null ? null : Number(given);
}
