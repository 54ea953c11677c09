# Dungeon Universalis, refusals: model-written positions. All figures are made up.
# Unlisted attributes are 3, and Movement is 5.

name: an unknown field
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {armour: 3}}
  creatures: {it: {}}
expect: {error: armour}
---
name: a hero has no profile
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {profile: melee}}
  creatures: {it: {}}
expect: {error: profile}
---
name: an unknown hero in a list
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures: {it: {engaged: [knave]}}
expect: {error: knave}
---
name: an unknown quest target
game: dun
decide: activate
with: {creature: it}
table:
  quest_target: envoy
  heroes: {knight: {}}
  creatures: {it: {}}
expect: {error: envoy}
---
name: a figure in a wall
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .#
  heroes: {knight: {at: b1}}
  creatures: {it: {at: a1}}
expect: {error: knight}
---
name: two figures on a square
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ..
  heroes: {knight: {at: a1}}
  creatures: {it: {at: a1}}
expect: {error: a1}
---
name: a base that does not fit
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ...
    ...
  heroes: {knight: {at: a1}}
  creatures: {it: {profile: large, at: c1}}
expect: {error: c1}
---
name: a figure with no square
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ..
  heroes: {knight: {}}
  creatures: {it: {at: a1}}
expect: {error: knight}
---
name: an unknown sign on the map
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ..?
  heroes: {knight: {at: a1}}
  creatures: {it: {at: b1}}
expect: {error: map}
---
name: a thin wall between strangers
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ...
  walls: [a1-c1]
  heroes: {knight: {at: a1}}
  creatures: {it: {at: b1}}
expect: {error: a1-c1}
---
name: a knocked-out creature does not act
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures: {it: {wounds: 3}}
expect: {error: knocked out}
---
name: a spell named for a melee roll
game: dun
decide: resolve
with: {attacker: it, target: knight, kind: melee, spell: bolt}
table:
  heroes: {knight: {}}
  creatures: {it: {spells: {bolt: {kind: projectile}}}}
expect: {error: spell}
