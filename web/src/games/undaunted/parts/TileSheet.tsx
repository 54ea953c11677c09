import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { type Force, kept, type Nation, NATIONS, toggled } from "../scenario.ts";
import { Chips, type Part, Stepper } from "./controls.tsx";

const MARKERS = { none: "None", scouted: "Scouted", controlled: "Controlled" };

/** Everything that starts on one tile. */
export function TileSheet(
  { scenario, given, onChange, tile, onClose }: Part & { tile: string; onClose(): void },
) {
  const [nation, setNation] = useState<Nation>(
    Object.values(scenario.german.units).includes(tile) ? "german" : "us",
  );
  const force = scenario[nation];
  const change = (parts: Partial<Force>) => onChange({ ...scenario, [nation]: { ...force, ...parts } });
  const here = (places: Record<string, string>) => Object.keys(kept(places, ([, at]) => at === tile));
  const listed = (
    tiles: string[],
    wanted: boolean,
  ) => [...tiles.filter((t) => t !== tile), ...wanted ? [tile] : []];
  const units = given.cards.filter((card) => card.unit);
  return (
    <Sheet
      title={`Tile ${tile}`}
      onClose={onClose}
      footer={<Button class="primary" onClick={onClose}>Done</Button>}
    >
      <div class="fields">
        <Stepper
          label="Objective points"
          value={scenario.objectives[tile] ?? 0}
          onChange={(points) =>
            onChange({
              ...scenario,
              objectives: kept({ ...scenario.objectives, [tile]: points }, ([, p]) => p > 0),
            })}
        />
        <Chips label="Side" options={NATIONS} value={nation} onChange={setNation} />
        <Chips
          label={`${NATIONS[nation]} marker`}
          options={MARKERS}
          value={force.controlled.includes(tile)
            ? "controlled"
            : force.scouted.includes(tile)
            ? "scouted"
            : "none"}
          onChange={(marker) =>
            change({
              scouted: listed(force.scouted, marker === "scouted"),
              controlled: listed(force.controlled, marker === "controlled"),
            })}
        />
        <Chips
          label={`${NATIONS[nation]} counters`}
          options={Object.fromEntries(units.map(({ id, name }) => [id, name]))}
          value={here(force.units)}
          onChange={(unit) => change({ units: toggled(force.units, unit, tile) })}
        />
        <Chips
          label={`${NATIONS[nation]} spawn tile for`}
          options={given.spawns}
          value={here(force.spawn)}
          onChange={(key) => change({ spawn: toggled(force.spawn, key, tile) })}
        />
        <Chips
          label="Also here"
          options={{ radio: "The radio" }}
          value={scenario.radio === tile ? ["radio"] : []}
          onChange={() => onChange({ ...scenario, radio: scenario.radio === tile ? null : tile })}
        />
      </div>
    </Sheet>
  );
}
