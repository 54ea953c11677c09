/** A scenario in the making, as a board. The US are drawn as the player and the Germans as the bot. */
import type { Board, Cell, Mark, Piece } from "../../api.ts";
import { type Given, inColumns, type Nation, NATIONS, type Scenario, type Slot } from "./scenario.ts";

const SIDES = { us: "player", german: "bot" } as const;
const BOTH = Object.keys(NATIONS) as Nation[];

export const slotId = ({ along, line }: Slot) => `${line}/${along}`;

const mark = (label: string, icon: string, text = "", side: Mark["side"] = "neutral"): Mark => ({
  label,
  icon,
  text,
  side,
});

function printed({ objectives }: Scenario, given: Given, tile: string): Mark[] {
  const [cover, points] = [given.cover[tile], objectives[tile]];
  return [
    ...(cover === "hill"
      ? [mark("Hill", "hill")]
      : cover
      ? [mark(`Cover ${cover}`, "shield", `${cover}`)]
      : []),
    ...(points ? [mark(`Objective worth ${points}`, "star", `${points}`)] : []),
  ];
}

function tokens(scenario: Scenario, tile: string): Mark[] {
  const marks = BOTH.flatMap((nation) => {
    const { scouted, controlled, spawn } = scenario[nation];
    const own = (what: string, icon: string) => mark(`${NATIONS[nation]} ${what}`, icon, "", SIDES[nation]);
    return [
      controlled.includes(tile) && own("control", "flag"),
      scouted.includes(tile) && own("scouted", "scouted"),
      Object.values(spawn).includes(tile) && own("spawn", "plus"),
    ];
  });
  return [...marks, scenario.radio === tile && mark("Radio", "radio")].filter((each) => each !== false);
}

function counters(scenario: Scenario, given: Given, { id, label, box: [x, y] }: Cell): Piece[] {
  const here = BOTH.flatMap((nation) =>
    given.cards.filter((card) => scenario[nation].units[card.id] === label).map((card) => ({ nation, card }))
  );
  const rows = here.length > 10 ? 3 : here.length > 3 ? 2 : 1;
  const across = Math.ceil(here.length / rows);
  const size = Math.min(44, 94 / across, 54 / rows);
  return here.map(({ nation, card }, at) => ({
    id: `${id} ${nation} ${card.id}`,
    name: `${NATIONS[nation]} ${card.name}`,
    box: [
      x + 50 + (at % across - across / 2) * size,
      y + 50 + (Math.floor(at / across) - rows / 2) * size,
      size,
      size,
    ],
    shape: "disc",
    short: card.squad.toUpperCase(),
    side: SIDES[nation],
    icon: card.type,
    state: "ready",
    colour: "",
    note: "",
    stats: [],
    marks: [],
    tap: null,
    select: null,
    facing: null,
  }));
}

export function boardOf(scenario: Scenario, given: Given, slots: Slot[]): Board {
  const [start, top] = [Math.min(...slots.map((s) => s.along)), Math.min(...slots.map((s) => s.line))];
  const cells = slots.map((slot): Cell => {
    const [along, across] = [(slot.along - start) * 50, (slot.line - top) * 100];
    const cover = given.cover[slot.tile] ?? 0;
    return {
      id: slotId(slot),
      box: inColumns(scenario) ? [across, along, 100, 100] : [along, across, 100, 100],
      label: slot.tile,
      ground: !slot.tile ? "player" : cover === "hill" ? "high" : cover > 1 ? "rough" : "open",
      icon: slot.tile ? "" : "plus",
      marks: printed(scenario, given, slot.tile),
      tokens: tokens(scenario, slot.tile),
      tap: null,
    };
  });
  return {
    widget: "board",
    label: "Map",
    width: Math.max(300, ...cells.map(({ box }) => box[0] + 100)),
    height: Math.max(100, ...cells.map(({ box }) => box[1] + 100)),
    cells,
    pieces: cells.flatMap((cell) => counters(scenario, given, cell)),
    strokes: [],
    grid: 0,
    tools: [],
  };
}
