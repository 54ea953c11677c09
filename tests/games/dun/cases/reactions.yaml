# Dungeon Universalis, reactions: model-written positions. All figures are made up.
# Unlisted attributes are 3, and Movement is 5.

name: a wall stops a push
game: dun
decide: push
with: {creature: it, target: knight}
table:
  map: |
    ..
  heroes: {knight: {at: b1}}
  creatures: {it: {at: a1}}
expect:
  orders: [{do: wait}]
  never: [{do: push}]
---
name: a larger hero is not pushed
game: dun
decide: push
with: {creature: it, target: knight}
table:
  heroes: {knight: {}}
  creatures: {it: {size: 1, engaged: [knight]}}
expect:
  orders: [{do: wait}]
  never: [{do: push}]
---
name: a large base pushes straight where the bases overlap
game: dun
decide: push
with: {creature: it, target: knight}
table:
  map: |
    ....
    ....
    ....
  heroes: {knight: {at: c2}}
  creatures: {it: {profile: large, at: a1}}
expect:
  orders: [{do: push, to: d2}, {do: follow, to: b1}]
---
name: a flyer next to another hero stays down
game: dun
decide: push
with: {creature: it, target: knight}
table:
  heroes: {knight: {}, elf: {}}
  creatures: {it: {profile: flying, engaged: [knight, elf]}}
expect:
  orders: [{do: push}]
  never: [{do: fly}]
  table: {creatures: {it: {engaged: [elf]}}}
---
name: a long weapon does not follow without a map
game: dun
decide: push
with: {creature: it, target: knight}
table:
  heroes: {knight: {}}
  creatures: {it: {long_weapon: true, engaged: [knight]}}
expect:
  orders: [{do: push}]
  never: [{do: follow}]
  table: {creatures: {it: {engaged: []}}}
---
name: an engaged archer has no defensive shot
game: dun
decide: defend
with: {creature: it, hero: knight, against: approach}
table:
  heroes: {knight: {}, elf: {}}
  creatures: {it: {range: 8, engaged: [elf]}}
expect:
  orders: [{do: wait}]
  never: [{do: attack}]
---
name: a defensive shot needs the weapon's range
game: dun
decide: defend
with: {creature: it, hero: knight, against: approach}
table:
  map: |
    .....
  heroes: {knight: {at: e1}}
  creatures: {it: {range: 3, at: a1, skills: {spit: {kind: ranged}}}}
expect:
  orders: [{do: wait}]
  never: [{do: attack}]
---
name: a melee creature does not react
game: dun
decide: defend
with: {creature: it, hero: knight, against: approach}
table:
  heroes: {knight: {}}
  creatures: {it: {}}
expect:
  orders: [{do: wait, rule: dun.defend.none}]
---
name: only a large creature has a set-up
game: dun
decide: setup
with: {creature: it}
table:
  reserve: 9
  heroes: {knight: {}}
  creatures: {it: {}}
expect:
  orders: [{do: wait}]
  never: [{do: upgrade}]
---
name: a Leader buys no upgrades
game: dun
decide: setup
with: {creature: it}
table:
  reserve: 9
  heroes: {knight: {}}
  creatures: {it: {profile: large, leader: true}}
expect:
  orders: [{do: wait}]
  never: [{do: upgrade}]
