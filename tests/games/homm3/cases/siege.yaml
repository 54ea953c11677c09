# Model-written positions: walls, the gate and the tower.

# Pegasi (8) take a4, but fly. The fastest ground unit is the Centaurs (7), on b4.
name: the gate stands before the fastest ground unit
game: homm3
decide: place
with: {siege: true}
table:
  bot: {pegasi: {}, centaurs: {}, boars: {}, arrow-tower: {}}
expect:
  orders:
    - {do: place-gate, to: b3, rule: homm3.siege.gate}
  never: [{do: place, actor: arrow-tower}]
  table: {gate: b3, walls: [a3, c3, d3]}
---
name: with no ground unit the gate is asked
game: homm3
decide: place
with: {siege: true}
table:
  bot: {pegasi: {}}
expect:
  question: {id: choose-gate, options: [a3, b3, c3, d3]}
---
name: a defender stops on its own gate
game: homm3
decide: activate
with: {unit: boars}
table:
  walls: [a3, c3, d3]
  gate: b3
  bot: {boars: a4}
  player: {goblins: b2}
expect:
  orders:
    - {do: move, to: b3}
    - {do: attack, target: goblins}
---
name: a besieger with no route defends
game: homm3
decide: activate
with: {unit: boars}
table:
  attacker: bot
  walls: [a3, c3, d3]
  gate: b3
  bot: {boars: a5}
  player: {goblins: b2}
expect:
  orders:
    - {do: defend, actor: boars, rule: homm3.siege.bot}
  never: [{do: move}]
  table: {bot: {boars: {defending: true}}}
---
name: it cannot defend twice running
game: homm3
decide: activate
with: {unit: boars}
table:
  attacker: bot
  walls: [a3, c3, d3]
  gate: b3
  bot: {boars: {at: a5, defending: true}}
  player: {goblins: b2}
expect:
  orders:
    - {do: wait, actor: boars}
  table: {bot: {boars: {defending: false}}}
---
# It may not land on the gate, so it goes to a2, 2 steps off.
name: a flyer crosses the wall even with breach
game: homm3
decide: activate
with: {unit: pegasi}
options: {breach: true}
table:
  attacker: bot
  walls: [a3, c3, d3]
  gate: b3
  bot: {pegasi: a4}
  player: {goblins: b2}
expect:
  orders:
    - {do: move, to: a2}
  never: [{do: destroy}]
---
# The gate on d3 needs 4 steps. The wall on a3 needs 1, and that on b3 needs 2.
name: with the gate out of reach it breaks the closest wall
game: homm3
decide: activate
with: {unit: boars}
options: {breach: true}
table:
  attacker: bot
  walls: [a3, b3, c3]
  gate: d3
  bot: {boars: a5}
  player: {goblins: b2}
expect:
  orders:
    - {do: move, to: a4}
    - {do: destroy, at: a3}
  table: {walls: [b3, c3], gate: d3}
---
# 2 + 1 - 0 - 1 = 2.
name: a wall takes 1 off a shot
game: homm3
decide: attack
with: {unit: orcs, target: boars}
table:
  walls: [a3]
  bot: {boars: a4}
  player: {orcs: d2}
chance: {attack-die: [1]}
expect:
  orders:
    - {do: damage, amount: 2}
---
# 2 + 1 - 0 = 3.
name: a gap in the wall gives no shelter
game: homm3
decide: attack
with: {unit: orcs, target: boars}
table:
  walls: [a3]
  bot: {boars: b4}
  player: {orcs: d2}
chance: {attack-die: [1]}
expect:
  orders:
    - {do: damage, amount: 3}
---
# 6 + 1 - 1 = 6, less 1 is 5, which the cap allows. The other way round would give 4.
name: the wall counts before a cap
game: homm3
decide: attack
with: {unit: titans, target: nix}
table:
  walls: [a3]
  bot: {nix: a4}
  player: {titans: {at: a2, side: pack}}
chance: {attack-die: [1]}
expect:
  orders:
    - {do: damage, amount: 5}
---
# Both are bronze shooters. Orcs have 4 - 3 = 1 health left, and Marksmen 2.
name: the tower shoots the weakest of its best group
game: homm3
decide: activate
with: {unit: arrow-tower}
table:
  walls: [a3]
  bot: {arrow-tower: {}, boars: a4}
  player: {marksmen: a1, orcs: {at: d1, damage: 3}, goblins: {at: b2, damage: 3}}
expect:
  orders:
    - {do: attack, target: orcs, penalty: false}
---
name: the tower is the farthest target
game: homm3
decide: target
with: {unit: liches}
table:
  attacker: bot
  walls: [a3]
  bot: {liches: a5}
  player: {arrow-tower: {}, zealots: d1}
expect:
  orders:
    - {do: target, target: zealots, rule: homm3.target.closest}
---
name: only a shooter ranks the tower
game: homm3
decide: rank
table:
  attacker: bot
  bot: {liches: {}, demons: {}}
  player: {arrow-tower: {}, goblins: {}}
expect:
  orders:
    - {do: rank, actor: liches, groups: [[arrow-tower], [goblins]]}
    - {do: rank, actor: demons, groups: [[goblins]]}
---
name: the tower falls with the last wall
game: homm3
decide: break-wall
with: {unit: goblins, at: a3}
table:
  walls: [a3]
  bot: {arrow-tower: {}, boars: d5}
  player: {goblins: a2}
expect:
  orders:
    - {do: destroy, at: a3}
    - {do: defeat, target: arrow-tower, rule: homm3.siege.tower}
---
name: the tower need not be defeated
game: homm3
decide: next
table:
  walls: [a3]
  bot: {arrow-tower: {}}
  player: {goblins: a2}
expect:
  orders:
    - {do: end-combat, winner: player}
