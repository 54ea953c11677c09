# Loading a table, and refusing a bad one. Model-written, from the contract.
name: the option side gives the bot the US, and a given field replaces the scenario's
game: undaunted
decide: pick-target
with: {unit: Scout A}
options: {side: us}
table: {scenario: 1, ai: {units: {scout-a: 12b}}}
expect:
  # 12B and 5B are neighbours, and 5B has cover 1.
  orders: [{do: pick-target, target: rifleman-a, defense: 6}]
  table:
    initiative: ai
    ai: {goal: 5, units: {scout-a: 12B, rifleman-a: null}, scouted: [17B, 2B, 12B]}
    human: {controlled: [5B], scouted: [8A], fog: 8, deck: {sergeant: null}}
---
name: printed tiles bring their cover, in columns as in rows
game: undaunted
decide: pick-target
with: {unit: sniper}
table: {columns: ["1A 17B", ". 2A"], ai: {units: {sniper: 1A}}, human: {units: {scout-a: 17B}}}
expect:
  orders: [{do: pick-target, defense: 9}]
---
name: lines that are not offset
game: undaunted
decide: turn
table: {columns: ["a b", "c d"]}
expect: {error: columns}
---
name: a map in two pieces
game: undaunted
decide: turn
table: {rows: ["a . . b"]}
expect: {error: No way leads}
---
name: an unknown card
game: undaunted
decide: turn
table: {rows: ["a"], ai: {deck: {bazooka: 1}}}
expect: {error: bazooka}
---
name: a card with no counter is not a unit
game: undaunted
decide: turn
table: {rows: ["a"], ai: {units: {sergeant: a}}}
expect: {error: sergeant}
---
name: an objective off the map
game: undaunted
decide: turn
table: {rows: ["a"], objectives: {far: 1}}
expect: {error: far}
---
name: a tile controlled twice
game: undaunted
decide: turn
table: {rows: ["a"], ai: {controlled: [a]}, human: {controlled: [a]}}
expect: {error: Both sides}
---
name: a thirteenth scenario
game: undaunted
decide: turn
table: {scenario: 13}
expect: {error: "13"}
---
name: a goal that is none
game: undaunted
decide: turn
table: {rows: ["a"], ai: {goal: conquer}}
expect: {error: conquer}
---
name: a hit on a unit that is off the board
game: undaunted
decide: hit
with: {unit: sniper}
table: {scenario: 1}
expect: {error: sniper}
