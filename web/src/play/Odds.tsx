import { useEffect, useState } from "preact/hooks";
import { type Matchup, messageOf, type Odds as Figures, request } from "../api.ts";
import { engine } from "../engine.ts";
import { Button } from "../ui/Button.tsx";
import { attempt } from "../ui/toasts.tsx";
import { watch } from "./useGame.ts";

// Enough for an interval of about two points either way.
const GAMES = 2000;

/** Never rounds a small chance away. */
function percent(share: number): string {
  if (share > 0 && share < 0.01) return `${Math.max(share * 100, 0.1).toFixed(1)}%`;
  if (share < 1 && share > 0.99) return `${Math.min(share * 100, 99.9).toFixed(1)}%`;
  return `${Math.round(share * 100)}%`;
}

/** Plays the table out again and again, away from the game itself, for as long as it is open. */
export function Odds({ save, midMove }: { save: string; midMove: boolean }) {
  const [state, setState] = useState<{ matchup: Matchup; odds: Figures }>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    const line = engine.aside();
    let open = true;
    (async () => {
      const matchup = await request("matchup", { save });
      let odds: Figures | undefined;
      while (open && (odds?.report.games ?? 0) < GAMES) {
        odds = await request("odds", { matchup, most: GAMES, counts: odds?.counts }, line.send);
        setState({ matchup, odds });
      }
    })().catch((error) => setProblem(messageOf(error))).finally(line.close);
    return () => (open = false, line.close());
  }, []);
  if (problem) return <p class="problem" role="alert">{problem}</p>;
  if (!state) return <p class="faint">Playing the first games…</p>;

  const { games, chances, draws, unfinished, rounds, losses, pieces, seeds, left_out } = state.odds.report;
  const [you = "", bot = ""] = Object.keys(chances);
  const { share, low, high } = chances[you]!;
  const offerToWatch = (side: string, label: string) =>
    side in seeds && (
      <Button
        class="chip"
        onClick={() =>
          attempt(async () =>
            watch(await request("watch", { matchup: state.matchup, seed: seeds[side]! }), save)
          )}
      >
        {label}
      </Button>
    );
  return (
    <div class="stack odds">
      <p>
        <b>{percent(share)}</b> of games go to you, if you play as the bot would.
      </p>
      <div class="gauge" aria-hidden="true">
        <i style={{ width: `${share * 100}%` }} />
        <i style={{ left: `${low * 100}%`, width: `${(high - low) * 100}%` }} />
      </div>
      <p class="faint">
        Between {percent(low)} and {percent(high)}, 19 times in 20, from {games.toLocaleString()}{" "}
        games{games < GAMES && " so far"}.
      </p>
      <dl>
        <dt>The bot wins</dt>
        <dd>{percent(chances[bot]!.share)}</dd>
        {draws > 0 && (
          <>
            <dt>Drawn</dt>
            <dd>{percent(draws / games)}</dd>
          </>
        )}
        {unfinished > 0 && (
          <>
            <dt>Unfinished</dt>
            <dd>{percent(unfinished / games)}</dd>
          </>
        )}
        {rounds !== null && (
          <>
            <dt>Rounds, on average</dt>
            <dd>{rounds.toFixed(1)}</dd>
            <dt>Your {pieces} lost</dt>
            <dd>{losses[you]?.toFixed(1)}</dd>
            <dt>The bot’s {pieces} lost</dt>
            <dd>{losses[bot]?.toFixed(1)}</dd>
          </>
        )}
      </dl>
      <section class="note">
        <h3>What this leaves out</h3>
        {midMove && <p>The move in progress: each game starts from before it.</p>}
        {left_out.map((line) => <p key={line}>{line}</p>)}
      </section>
      <div class="chips">{offerToWatch(you, "Watch a win")}{offerToWatch(bot, "Watch a loss")}</div>
    </div>
  );
}
