import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameView } from "../api.ts";

/** Scrolls new orders into view, and tells whether their `end` is still out of sight. */
export function useInView({ orders, latest, revision }: GameView) {
  const section = useRef<HTMLElement>(null);
  const end = useRef<HTMLElement>(null);
  const said = useRef("");
  const [cutOff, setCutOff] = useState(false);
  const readOn = () => section.current?.lastElementChild?.scrollIntoView({ block: "nearest" });

  useLayoutEffect(() => {
    const before = said.current;
    said.current = JSON.stringify(orders.map((order) => order.text));
    if (!section.current || !end.current) return;
    // A correction, such as a wound marked far down a roster, leaves the player where they are.
    if (latest || said.current !== before) {
      // Its end if that fits, but never at the cost of the first new order.
      section.current.scrollIntoView({ block: "nearest" });
      readOn();
      const first = section.current.querySelector(".order:not(.seen, .withdrawn)");
      const fits = first && first.clientHeight < section.current.parentElement!.clientHeight;
      first?.scrollIntoView({ block: fits ? "nearest" : "start" });
    }
    const observer = new IntersectionObserver((sightings) => {
      const { isIntersecting, boundingClientRect } = sightings.at(-1)!;
      const { top } = section.current!.parentElement!.getBoundingClientRect();
      setCutOff(!isIntersecting && boundingClientRect.top > top);
    });
    observer.observe(end.current);
    return () => observer.disconnect();
  }, [revision]);
  return { section, end, cutOff, readOn };
}
