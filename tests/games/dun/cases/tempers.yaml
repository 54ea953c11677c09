# Dungeon Universalis, tempers: model-written positions. All figures are made up.
# Unlisted attributes are 3, and Movement is 5.

name: a brave animal fights on
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures: {it: {profile: animal, wounds: 1, courage: 3, engaged: [knight]}}
chance: {test: [4, 3]}
expect:
  orders: [{do: courage, result: passed}, {do: attack}]
---
name: an animal does not fear a smaller hero
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {size: 1}}
  creatures: {it: {profile: animal, wounds: 1, size: 2, engaged: [knight]}}
expect:
  orders: [{do: attack}]
  never: [{do: courage}]
---
name: an animal Leader knows no fear
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures: {it: {profile: animal, wounds: 1, leader: true, engaged: [knight]}}
expect:
  orders: [{do: attack}]
  never: [{do: courage}]
---
name: the half option lets a scratch pass
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures: {it: {profile: animal, wounds: 1, vitality: 3, engaged: [knight]}}
options: {wounded: half}
expect:
  orders: [{do: attack}]
  never: [{do: courage}]
---
name: fear asks for sight when nothing settles it
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures: {it: {profile: animal, wounds: 1, engaged: []}}
expect:
  question: {id: in-sight, options: [true, false]}
---
name: a berserker rages once its move brings a hero into sight
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .##
    .##
    ...
  heroes: {knight: {at: c3}}
  creatures: {it: {profile: berserker, at: a1}}
expect:
  orders: [{do: move, to: b3}, {do: rage}, {do: attack}]
---
name: a berserker calms 13 squares away and out of sight
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .#............
  heroes: {knight: {at: n1}}
  creatures: {it: {profile: berserker, berserk: true, at: a1}}
expect:
  orders: [{do: calm}]
  table: {creatures: {it: {berserk: false}}}
---
name: a berserker stays berserk within 12 squares
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .#............
  heroes: {knight: {at: m1}}
  creatures: {it: {profile: berserker, berserk: true, at: a1}}
expect:
  never: [{do: calm}]
  table: {creatures: {it: {berserk: true}}}
---
# 4 + 3 passes with Courage 3, but not with Intelligence 1.
name: the icon option changes what fear tests
game: dun
decide: activate
with: {creature: it}
options: {fear_icon: intelligence}
table:
  heroes: {knight: {}}
  creatures: {it: {profile: animal, wounds: 1, intelligence: 1, engaged: [knight]}}
chance: {test: [4, 3]}
expect:
  orders: [{do: courage, result: failed}, {do: move, goal: flee, run: false}]
