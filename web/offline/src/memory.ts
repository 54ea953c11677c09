/** The last screens, kept to be painted at once while Python boots. The saved games are not here. */
import type { GameView } from "../../src/api.ts";

/** A first visit's home screen and covers, by request, as the build worked them out. */
declare const FIRST_REPLIES: Record<string, string>;

// A new version may not be able to draw an old one's screens.
const KEY = `emptychair ${new URL(import.meta.url).pathname}`;

interface Memory {
  replies: Record<string, string>;
  game?: string;
}

function recall(): Memory {
  try {
    return JSON.parse(localStorage[KEY]);
  } catch {
    return { replies: {} };
  }
}

const memory = recall();

export const lastGame = memory.game;
export const remembered = (request: string) => memory.replies[request] ?? FIRST_REPLIES[request];

export function remember(request: string, reply: string): void {
  const { op } = JSON.parse(request);
  const { ok } = JSON.parse(reply);
  if (ok?.scene || op === "delete") {
    for (const key in memory.replies) if (JSON.parse(key).op === "open") delete memory.replies[key];
  }
  if (ok?.scene) {
    const view: GameView = ok;
    memory.replies[JSON.stringify({ op: "open", save: view.save })] = reply;
    memory.game = view.about.id;
  } else if (ok && (op === "home" || op === "cover")) memory.replies[request] = reply;
  else if (op !== "delete") return;
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith("emptychair ") && key !== KEY) delete localStorage[key];
    }
    localStorage[KEY] = JSON.stringify(memory);
  } catch {
    // Full or forbidden. The next start is only slower to paint.
  }
}
