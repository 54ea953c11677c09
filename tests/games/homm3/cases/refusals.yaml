# Model-written positions: what is refused, quoting the bad value.

name: an unknown card
game: homm3
decide: rank
table:
  bot: {bores: a4}
expect:
  error: bores
---
name: an unknown side
game: homm3
decide: rank
table:
  bot: {boars: {side: pack}}
expect:
  error: pack
---
name: two units on one cell
game: homm3
decide: rank
table:
  bot: {boars: b3}
  player: {goblins: b3}
expect:
  error: b3
---
name: a unit on a wall
game: homm3
decide: rank
table:
  walls: [c3]
  bot: {boars: c3}
expect:
  error: c3
---
name: one id in both armies
game: homm3
decide: rank
table:
  bot: {goblins: a4}
  player: {goblins: a2}
expect:
  error: goblins
---
name: an unknown unit
game: homm3
decide: activate
with: {unit: ghosts}
table:
  bot: {boars: a4}
expect:
  error: ghosts
---
name: an unknown ability
game: homm3
decide: rank
table:
  bot: {boars: {abilities: [gore]}}
expect:
  error: gore
---
name: an ability without its number
game: homm3
decide: rank
table:
  bot: {boars: {abilities: [pierce]}}
expect:
  error: "pierce:N"
---
name: a ground unit cannot attack from afar
game: homm3
decide: attack
with: {unit: boars, target: goblins}
table:
  bot: {boars: a4}
  player: {goblins: a2}
expect:
  error: goblins
---
name: a pinned shooter cannot shoot past its neighbour
game: homm3
decide: attack
with: {unit: lizardmen, target: orcs}
table:
  bot: {lizardmen: a4}
  player: {goblins: a3, orcs: a1}
expect:
  error: orcs
---
name: an attack without a board
game: homm3
decide: attack
with: {unit: boars, target: goblins}
table:
  bot: {boars: {}}
  player: {goblins: {}}
expect:
  error: board
---
name: Cure on two units
game: homm3
decide: ai-card
with: {unit: boars}
table:
  bot: {boars: {}, demons: {}}
  player: {goblins: {}}
chance: {ai-deck: [spell-1], spell-deck: [cure]}
answers: {spell-targets: {boars: true, demons: true}}
expect:
  error: one unit
---
name: a link to an unknown field
game: homm3
decide: hero-turn
table:
  map: {hero: start, player_town: start, fields: {start: {tile: north, next: [nowhere]}}}
expect:
  error: nowhere
---
# 5 + 0 - 2 = 3 damage.
name: names match whatever their case and spacing
game: HoMM3
decide: Activate
with: {unit: Dread Knights}
table: {bot: {dread-knights: b3}, player: {Crusaders: B2}}
chance: {attack-die: [0]}
expect:
  orders: [{do: damage, target: Crusaders, amount: 3}]
