import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Decision, GameView, Order, Tap } from "../api.ts";
import { Button } from "../ui/Button.tsx";
import { Secret } from "../ui/Secret.tsx";

/** The latest procedure's orders: the new ones large, and under them the reason in a line. */
export function Orders({ view, tap, onWhy }: { view: GameView; tap(tap: Tap): void; onWhy(): void }) {
  const { orders, seen, asides, withdrawn } = view;
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Its end if that fits, but never at the cost of the first new order.
    section.current?.scrollIntoView({ block: "nearest" });
    section.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
    const first = section.current?.querySelector(".order:not(.seen, .withdrawn)");
    const fits = first && first.clientHeight < section.current!.parentElement!.clientHeight;
    first?.scrollIntoView({ block: fits ? "nearest" : "start" });
  }, [view.revision]);
  if (!orders.length && !withdrawn.length) return null;

  const open = orders.slice(seen < orders.length ? seen : 0).filter((order) => !order.audience);
  const decision = open.flatMap((order) => order.why).findLast((each) => !each.minor && each.winner);
  const weight = (order: Order) =>
    `${asides.includes(order.do) ? "aside" : ""} ${
      orders.indexOf(order) < seen && !order.audience ? "seen" : ""
    }`;
  const headline = open.find((order) => !asides.includes(order.do)) ?? open[0];
  return (
    <section ref={section} class="orders" aria-label="Orders" aria-live="polite">
      <ByAudience orders={withdrawn}>{(order) => <OrderLine order={order} class="withdrawn" />}</ByAudience>
      <ByAudience orders={orders}>{(order) => <OrderLine order={order} class={weight(order)} />}</ByAudience>
      <footer>
        <p>{(decision && reasonFor(decision)) || headline?.rule.text}</p>
        {decision && view.latest && (
          <Button
            class="quiet"
            onClick={() => tap({ kind: "cant", decision: decision.key })}
          >
            Can’t
          </Button>
        )}
        <Button class="quiet" onClick={onWhy}>Why</Button>
      </footer>
    </section>
  );
}

function reasonFor(decision: Decision): string {
  if (decision.overruled) return "You overruled the bot.";
  const reasons = decision.lines.filter(({ outcome }) => outcome === "narrowed" || outcome === "taken");
  if (!reasons.length && !decision.others.length) return "The only choice.";
  const phrases = reasons.map(({ reason }) => reason.replace(/\.$/, ""));
  if (reasons[0]?.outcome !== "narrowed") return phrases.map((phrase) => `${phrase}.`).join(" ");
  // A chain's reasons name its winner, since that is what Can't strikes out.
  const lowered = phrases.map((phrase) => phrase.charAt(0).toLowerCase() + phrase.slice(1));
  return `${decision.winner?.name}: ${lowered.join("; ")}.`;
}

export function OrderLine({ order, class: look = "" }: { order: Order; class?: string }) {
  return (
    <p class={`order ${look}`}>
      {look === "withdrawn"
        ? (
          <>
            <b>Withdrawn:</b> <s>{order.text}</s>
          </>
        )
        : order.text}
      {order.rolls.length > 0 && (
        <span class="rolled">
          {order.rolls.map(({ die, face, colour }, at) => (
            <span key={at} class="die" data-colour={colour || undefined} title={die}>{face}</span>
          ))}
        </span>
      )}
    </p>
  );
}

/** Each stretch of orders for one audience goes behind one cover. */
export function ByAudience(
  { orders, children }: { orders: Order[]; children(order: Order): ComponentChildren },
) {
  const stretches: Order[][] = [];
  for (const order of orders) {
    const last = stretches.at(-1);
    last?.[0]?.audience === order.audience ? last.push(order) : stretches.push([order]);
  }
  return (
    <>
      {stretches.map((stretch, at) => (
        <Secret key={at} audience={stretch[0]!.audience}>{stretch.map(children)}</Secret>
      ))}
    </>
  );
}
