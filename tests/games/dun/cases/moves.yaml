# Dungeon Universalis, moves: model-written positions. All figures are made up.
# Unlisted attributes are 3, and Movement is 5.

name: difficult ground costs 2
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .~~..
  heroes: {knight: {at: e1}}
  creatures: {it: {at: a1}}
expect:
  orders: [{do: move, to: d1, cost: 5, path: [a1, b1, c1, d1]}]
---
name: a closed door leaves no route
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ..+.
  heroes: {knight: {at: d1}}
  creatures: {it: {at: a1}}
expect:
  orders: [{do: wait}]
  never: [{do: move}, {do: target}]
---
name: a hero's melee range stops a mover
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ......
    ##.###
  heroes: {knight: {at: c2, combat: 5}, mage: {at: f1, combat: 1}}
  creatures: {it: {at: a1, profile: melee}}
expect:
  orders: [{do: target, target: knight, rule: dun.target.only}, {do: move, to: c1}]
---
name: a tied-up hero holds nobody
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ......
    ##.###
    ##.###
  heroes: {knight: {at: c2, combat: 5}, mage: {at: f1, combat: 1}}
  creatures:
    it: {at: a1}
    orc: {at: c3}
expect:
  orders: [{do: move, to: e1, cost: 4}, {do: attack, target: mage}]
---
name: it takes two to tie up a larger hero
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ......
    ##.###
    ##.###
  heroes: {knight: {at: c2, combat: 5}, mage: {at: f1, combat: 1}}
  creatures:
    it: {at: a1, size: 1}
    imp: {at: c3, size: 1}
expect:
  orders: [{do: move, to: c1}, {do: attack, target: knight}]
---
name: a runner cannot cross even a tied-up hero's range
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ..........
    ##.#######
    ##.#######
  quest_target: envoy
  heroes: {knight: {at: c2}, envoy: {at: j1}}
  creatures:
    it: {at: a1}
    orc: {at: c3}
chance: {run: [6, 6]}
expect:
  orders: [{do: move, goal: close, to: b1}]
---
name: a double 1 runs half its Movement
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ..........
  heroes: {knight: {at: j1}}
  creatures: {it: {at: a1}}
chance: {run: [1, 1]}
expect:
  orders: [{do: move, run: true, allowance: 2, to: c1}]
---
# Its top right square takes two narrow steps, at 2 each.
name: a large creature squeezes into a corridor
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .....
    ..###
  heroes: {knight: {at: e1}}
  creatures: {it: {profile: large, at: a1}}
expect:
  orders: [{do: move, to: d1, cost: 4}, {do: attack}]
---
name: a corridor is shut to a huge creature
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .....
    ..###
  heroes: {knight: {at: e1}}
  creatures: {it: {profile: large, size: 4, at: a1}}
expect:
  orders: [{do: wait}]
  never: [{do: move}]
---
name: a large creature crosses much smaller heroes
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .......
    .......
  heroes: {imp: {at: d1, size: 1, combat: 5}, elf: {at: d2, size: 1, combat: 5}, mage: {at: g1, combat: 1}}
  creatures: {it: {profile: large, at: a1}}
expect:
  orders: [{do: move, to: e1, cost: 4}, {do: attack, target: mage}]
---
name: a flyer does not cross walls
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .#.
  heroes: {knight: {at: c1}}
  creatures: {it: {profile: flying, at: a1}}
expect:
  orders: [{do: fly}, {do: wait}]
  table: {creatures: {it: {flying: true}}}
---
name: an archer backs off no further than its range
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .......
  heroes: {knight: {at: a1}}
  creatures: {it: {profile: ranged, range: 3, at: b1}}
chance: {test: [6, 6]}
expect:
  orders: [{do: disengage, result: passed}, {do: move, goal: back, allowance: 3, to: d1}, {do: attack, kind: ranged, mod: -1}]
---
name: a cornered archer does not try
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ..
  heroes: {knight: {at: a1}}
  creatures: {it: {profile: ranged, range: 3, at: b1}}
expect:
  orders: [{do: attack, kind: melee}]
  never: [{do: disengage}]
---
# The way to the knight is 2 steps that cost 4; to the elf, 3 steps that cost 3.
name: a gap counts steps, not their cost
game: dun
decide: activate
with: {creature: it}
table:
  map: ".~~....."
  heroes: {knight: {at: a1}, elf: {at: h1}}
  creatures: {it: {profile: animal, at: d1}}
expect:
  orders: [{do: target, target: knight, rule: dun.target.nearest}, {do: move, to: b1, cost: 4}]
---
name: a creature stuck behind its friend waits
game: dun
decide: activate
with: {creature: it}
table:
  map: "...."
  heroes: {knight: {at: d1}}
  creatures: {it: {at: b1}, orc: {at: c1}}
expect:
  orders: [{do: wait}]
  never: [{do: move}, {do: attack}]
---
# It may run 4 + 2 + 2, but the quest's target has the guard's melee range, h1 to j1, before him.
name: a flyer may run over a melee range but not stop in it
game: dun
decide: activate
with: {creature: it}
table:
  map: ".............."
  quest_target: envoy
  heroes: {guard: {at: i1}, envoy: {at: n1}}
  creatures: {it: {profile: flying, move: 4, at: a1}}
chance: {run: [2, 2]}
expect:
  orders: [{do: move, goal: close, allowance: 8, to: g1}]
  table: {creatures: {it: {flying: true}}}
---
# The diagonal would cut the table's corner, so it goes by a2. Of b2 and b3, b3 is nearer in a straight line.
name: a walker cuts no obstacle's corner
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .o.
    ...
    ...
  heroes: {knight: {at: c3}}
  creatures: {it: {at: a1}}
expect:
  orders: [{do: move, to: b3, cost: 2, path: [a1, a2, b3]}]
