# Dungeon Universalis, targets: model-written positions. All figures are made up.
# Unlisted attributes are 3, and Movement is 5.

name: the quest's target comes first among the engaged
game: dun
decide: activate
with: {creature: it}
table:
  quest_target: envoy
  heroes: {envoy: {combat: 6}, mage: {combat: 1}}
  creatures: {it: {engaged: [envoy, mage]}}
expect:
  orders: [{do: target, target: envoy, rule: dun.target.engaged}]
---
name: an engaged creature ignores a quest target elsewhere
game: dun
decide: activate
with: {creature: it}
table:
  quest_target: envoy
  heroes: {envoy: {}, mage: {}}
  creatures: {it: {engaged: [mage]}}
expect:
  orders: [{do: attack, target: mage}]
---
name: an archer that cannot shoot the quest's target runs at him
game: dun
decide: activate
with: {creature: it}
table:
  quest_target: envoy
  heroes: {envoy: {}, mage: {}}
  creatures: {it: {profile: ranged, range: 8, engaged: [], sees: [mage], sees_after: [], reach: []}}
expect:
  orders: [{do: target, target: envoy}, {do: move, goal: close, run: true}]
  never: [{do: attack}]
---
name: the guards option lets elites guard
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {combat: 5}, mage: {}}
  creatures:
    it: {rank: elite, engaged: [], reach: [knight, mage]}
    chief: {leader: true, engaged: [knight]}
options: {guards: [grunt, elite]}
expect:
  orders: [{do: target, target: knight, rule: dun.target.leader}]
---
name: a Leader guards nobody
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {combat: 5}, mage: {}}
  creatures:
    it: {leader: true, engaged: [], reach: [knight, mage]}
    chief: {leader: true, engaged: [knight]}
expect:
  orders: [{do: target, target: mage, rule: dun.target.easiest}]
---
name: an animal takes Armor before ease
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .....
  heroes: {knight: {at: a1, combat: 5, armor: 2}, mage: {at: e1, combat: 1}}
  creatures: {it: {profile: animal, at: c1}}
expect:
  orders: [{do: target, target: knight, rule: dun.target.armor}]
---
name: a berserker takes ease before Armor
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .....
  heroes: {knight: {at: a1, combat: 5, armor: 2}, mage: {at: e1, combat: 1}}
  creatures: {it: {profile: berserker, at: c1}}
expect:
  orders: [{do: rage}, {do: target, target: mage, rule: dun.target.easiest}]
---
name: the only shield wins a tie
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {shield: 5, armor: 2}, rogue: {}}
  creatures: {it: {shield: 6, engaged: [], reach: [knight, rogue]}}
expect:
  orders: [{do: target, target: rogue, rule: dun.target.easiest}]
---
name: a tie can be left to the ties option
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .......
  heroes: {elf: {at: a1}, rogue: {at: g1}}
  creatures: {it: {at: d1}}
options: {ties: first}
expect:
  orders: [{do: target, target: elf, rule: dun.target.pool}]
---
# The elf is at range 2, but 5 steps away: c2, c3, b3, a3, a2. The rogue is 2.
name: nearness for melee goes round walls
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .#....
    .#....
    ......
  heroes: {elf: {at: a1}, rogue: {at: f1}}
  creatures: {it: {profile: animal, at: c1}}
expect:
  orders: [{do: target, target: rogue, rule: dun.target.nearest}]
---
name: nearness for a shot is range
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ......
  heroes: {elf: {at: a1}, rogue: {at: f1}}
  creatures: {it: {profile: ranged, range: 8, at: c1}}
expect:
  orders: [{do: target, target: elf, rule: dun.target.nearest}]
---
name: starting behind a hero gives a bonus
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ....
  heroes: {knight: {at: d1, facing: e}}
  creatures: {it: {at: a1}}
expect:
  orders: [{do: attack, mod: 1, behind: true}]
---
name: the side is front
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ..
  heroes: {knight: {at: b1, facing: n}}
  creatures: {it: {at: a1}}
expect:
  orders: [{do: attack, mod: 0, behind: false}]
---
# Cover -3, far -1, small -1, crowd -1, and its own +2.
name: a shot adds up its modifiers
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ..o....
  heroes: {imp: {at: f1, size: 1, shot_mod: 2}}
  creatures:
    it: {profile: ranged, range: 8, at: a1}
    orc: {at: g1}
options: {mods: {cover: -3}}
expect:
  orders: [{do: attack, kind: ranged, mod: -4}]
---
name: a figure as tall as both ends blocks sight
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .....
  heroes: {knight: {at: e1}}
  creatures:
    it: {profile: ranged, range: 8, at: a1}
    orc: {at: b1}
expect:
  orders: [{do: wait}]
  never: [{do: attack}]
---
name: a flyer aloft blocks no sight
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ....
  heroes: {knight: {at: d1}}
  creatures:
    it: {profile: ranged, range: 8, at: a1}
    harpy: {profile: flying, flying: true, at: b1}
expect:
  orders: [{do: attack, kind: ranged, mod: 0}]
---
name: a knocked-out hero counts for nothing
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ....
  heroes: {knight: {at: b1, wounds: 3}, mage: {at: d1}}
  creatures: {it: {at: a1}}
expect:
  orders: [{do: target, target: mage, rule: dun.target.only}, {do: move, to: c1}]
---
name: an animal's question is ranked by Armor, then ease
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {armor: 5, combat: 1}, elf: {}, bard: {}, mage: {combat: 2}}
  creatures: {it: {profile: animal, engaged: []}}
expect:
  question: {id: reach, ranking: [[mage], [bard, elf], [knight]]}
---
# The knight faces north-east, so c2 is at his side, though the other three squares are behind.
name: a large creature is behind only with its whole base
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ....
    ....
    ....
  heroes: {knight: {at: b1, facing: ne}}
  creatures: {it: {profile: large, at: b2}}
expect:
  orders: [{do: attack, behind: false, mod: 0}]
---
# From h1 the ogre is at range 4 (large, moved, far: -1); from e1 the elf is too (moved, far: -2).
name: each hero is scored from its own firing square
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .............
    .............
  heroes: {elf: {at: a1, armor: 1}, ogre: {at: l1, size: 3, armor: 5}}
  creatures: {it: {profile: ranged, range: 4, at: f1}}
expect:
  orders:
    - {do: target, target: ogre, rule: dun.target.easiest}
    - {do: move, goal: sight, to: h1, cost: 2}
    - {do: attack, mod: -1}
---
name: the engaged question puts the quest's target first, then whoever fights a Leader
game: dun
decide: activate
with: {creature: it}
table:
  quest_target: envoy
  heroes: {envoy: {combat: 6}, knight: {combat: 5}, mage: {combat: 1}}
  creatures: {it: {}, chief: {leader: true, engaged: [knight]}}
expect:
  question: {id: engaged, options: [envoy, knight, mage, none], ranking: [[envoy], [knight], [mage]]}
