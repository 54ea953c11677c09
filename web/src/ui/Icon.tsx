import { useContext } from "preact/hooks";
import { ICONS } from "../icons.ts";
import { GameId } from "./game.ts";

const OWN = import.meta.glob<Record<string, string>>("../games/*/icons.ts", {
  eager: true,
  import: "default",
});

export function useIconPath(name: string): string | undefined {
  return OWN[`../games/${useContext(GameId)}/icons.ts`]?.[name] ?? ICONS[name];
}

export function Icon({ name = "", path }: { name?: string; path?: string }) {
  const named = useIconPath(name);
  return path || named
    ? (
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={path ?? named} />
      </svg>
    )
    : null;
}
