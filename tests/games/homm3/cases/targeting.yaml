# Model-written positions: whom a unit goes for, and whose turn it is.

# The Crusaders are adjacent. The bronze Halberdiers need 5 steps, so reach drops them.
name: reach is named when it settles the target
game: homm3
decide: target
with: {unit: boars}
table:
  bot: {boars: a5}
  player: {crusaders: b5, halberdiers: c1}
expect:
  orders:
    - {do: target, target: crusaders, action: attack, rule: homm3.target.reach}
  table: {bot: {boars: {at: a5, acted: false}}, last: null}
---
# Both are 3 cells off, but the obstacle on b3 makes it 4 steps to stand by the Halberdiers, and 2 by the Goblins.
name: closest counts steps and not cells
game: homm3
decide: target
with: {unit: boars}
options: {targets: anywhere}
table:
  obstacles: [b3]
  bot: {boars: b4}
  player: {halberdiers: b1, goblins: d3}
expect:
  orders:
    - {do: target, target: goblins, rule: homm3.target.closest}
---
# Columns plus rows: 0 + 4 = 4 to the Marksmen, 2 + 3 = 5 to the Orcs.
name: a shooter measures columns plus rows
game: homm3
decide: target
with: {unit: lizardmen}
table:
  bot: {lizardmen: a5}
  player: {orcs: c2, marksmen: a1}
expect:
  orders:
    - {do: target, target: marksmen, rule: homm3.target.closest}
---
# Two neighbours, and the ranged one comes first although it is silver. The bronze Marksmen are not adjacent.
name: a pinned shooter still ranks its neighbours
game: homm3
decide: target
with: {unit: lizardmen}
options: {targets: anywhere}
table:
  bot: {lizardmen: a5}
  player: {halberdiers: a4, zealots: b5, marksmen: a1}
expect:
  orders:
    - {do: target, target: zealots, rule: homm3.target.ranged}
---
# With no tier it skips the ranged and tier steps: 2 cells to the Champions, 4 to the Marksmen.
name: a creature-bank shooter takes the closest
game: homm3
decide: target
with: {unit: medusas}
table:
  bot: {medusas: {at: a5, side: bank-medusa-stores}}
  player: {marksmen: a1, champions: a3}
expect:
  orders:
    - {do: target, target: champions, rule: homm3.target.closest}
  table: {bot: {medusas: {tier: null}}}
---
# The Marksmen are boxed in, so even `anywhere` drops them. Silver comes before gold.
name: with targets anywhere a unit with no route is passed over
game: homm3
decide: target
with: {unit: boars}
options: {targets: anywhere}
table:
  bot: {boars: a4}
  player: {marksmen: a1, crusaders: a2, champions: b1}
expect:
  orders:
    - {do: target, target: crusaders, action: attack}
---
# One candidate, so no step removes any.
name: a lone target is put down to tier
game: homm3
decide: target
with: {unit: boars}
table:
  bot: {boars: a4}
  player: {champions: a2}
expect:
  orders:
    - {do: target, target: champions, rule: homm3.target.tier}
---
# Boars and Demons both have 6.
name: equal initiative within an army is asked
game: homm3
decide: next
table:
  bot: {boars: a4, demons: b4}
  player: {crusaders: a2}
expect:
  question: {id: choose-next, options: [boars, demons]}
---
name: the answer settles who goes first
game: homm3
decide: next
table:
  bot: {boars: a4, demons: b4}
  player: {crusaders: a2}
answers: {choose-next: demons}
expect:
  orders:
    - {do: activate, actor: demons, army: bot}
  table: {bot: {demons: {acted: false}}}
---
# Crusaders 5 + 2 = 7 beat Boars 6.
name: initiative includes its modifier
game: homm3
decide: next
table:
  bot: {boars: a4}
  player: {crusaders: {at: a2, initiative_mod: 2}}
expect:
  orders:
    - {do: activate, actor: crusaders, army: player}
---
# The attacker went last, but at 9. The tie at 6 starts afresh with the attacker.
name: alternation starts again at each initiative
game: homm3
decide: next
table:
  last: {army: player, initiative: 9}
  bot: {boars: a4}
  player: {griffins: a2}
expect:
  orders:
    - {do: activate, actor: griffins}
---
name: paying 1 MP starts a new round
game: homm3
decide: next
table:
  last: {army: player, initiative: 5}
  bot: {boars: {at: a4, acted: true}}
  player: {crusaders: {at: a2, acted: true}}
answers: {extend: continue}
expect:
  orders:
    - {do: new-round, round: 2}
    - {do: activate, actor: boars}
  table: {last: null}
---
name: a retreat has no winner
game: homm3
decide: next
table:
  bot: {boars: {at: a4, acted: true}}
  player: {crusaders: {at: a2, acted: true}}
answers: {extend: retreat}
expect:
  orders:
    - {do: end-combat, winner: none}
  never: [{do: new-round}]
---
name: an azure guard lifts the time limit
game: homm3
decide: next
table:
  bot: {hydras: {at: a4, acted: true}}
  player: {champions: {at: a2, acted: true}}
expect:
  orders:
    - {do: new-round, round: 2}
  table: {time_limit: false}
