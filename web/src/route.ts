import { useLayoutEffect, useState } from "preact/hooks";

/** Routes live in the fragment, so that the app works from any path of any static host. */
export const go = (path: string) => (location.hash = `#/${path}`);

const current = () => location.hash.replace(/^#\/?/, "").split("/");

export function useRoute(): string[] {
  const [route, setRoute] = useState(current);
  useLayoutEffect(() => {
    const follow = () => setRoute(current());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
