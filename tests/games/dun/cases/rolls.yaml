# Dungeon Universalis, rolls: model-written positions. All figures are made up.
# Unlisted attributes are 3, and Movement is 5.

name: a full tie goes to the defender
game: dun
decide: resolve
with: {attacker: orc, target: knight, kind: melee}
table:
  heroes: {knight: {}}
  creatures: {orc: {}}
chance: {attack: [3, 4], defense: [4, 3]}
expect:
  orders: [{do: result, outcome: miss}]
---
name: an attacker's double 1 misses
game: dun
decide: resolve
with: {attacker: orc, target: knight, kind: melee}
table:
  heroes: {knight: {combat: 0}}
  creatures: {orc: {combat: 9}}
chance: {attack: [1, 1], defense: [1, 2]}
expect:
  orders: [{do: result, outcome: miss}]
---
name: a shield blocks on its number
game: dun
decide: resolve
with: {attacker: orc, target: knight, kind: melee}
table:
  heroes: {knight: {shield: 5}}
  creatures: {orc: {}}
chance: {attack: [5, 4], defense: [1, 2], block: [5]}
expect:
  orders: [{do: result, outcome: blocked, wounds: 0}]
---
name: a 6 raises the block by 1
game: dun
decide: resolve
with: {attacker: orc, target: knight, kind: melee}
table:
  heroes: {knight: {shield: 5}}
  creatures: {orc: {}}
chance: {attack: [6, 4], defense: [1, 2], block: [5], damage: [1, 2, 3]}
expect:
  orders: [{do: result, outcome: hit, wounds: 1}]
---
name: a double 6 cannot be blocked
game: dun
decide: resolve
with: {attacker: orc, target: knight, kind: melee}
table:
  heroes: {knight: {shield: 2}}
  creatures: {orc: {damage: 1}}
chance: {attack: [6, 6], defense: [1, 2], block: [6], damage: [3]}
expect:
  orders: [{do: result, outcome: hit, wounds: 1}]
---
name: from behind there is no shield
game: dun
decide: resolve
with: {attacker: orc, target: knight, kind: melee, behind: true}
table:
  heroes: {knight: {shield: 2}}
  creatures: {orc: {strength: 1}}
chance: {attack: [5, 4], defense: [1, 2], block: [6], damage: [3]}
expect:
  orders: [{do: result, outcome: hit}]
---
name: a 6 wounds through any Armor
game: dun
decide: resolve
with: {attacker: orc, target: knight, kind: ranged, mod: -1}
table:
  heroes: {knight: {armor: 8}}
  creatures: {orc: {}}
chance: {attack: [4, 4], damage: [6, 5, 6]}
expect:
  orders: [{do: result, outcome: hit, wounds: 2}]
  table: {heroes: {knight: {wounds: 2}}}
---
name: a shot needs 10
game: dun
decide: resolve
with: {attacker: orc, target: knight, kind: ranged, mod: -1}
table:
  heroes: {knight: {}}
  creatures: {orc: {}}
chance: {attack: [4, 3]}
expect:
  orders: [{do: result, outcome: miss}]
---
name: a shield takes a die from a projectile
game: dun
decide: resolve
with: {attacker: orc, target: knight, kind: spell, spell: bolt}
table:
  heroes: {knight: {shield: 5}}
  creatures: {orc: {spells: {bolt: {kind: projectile, damage: 2}}}}
chance: {attack: [4, 3], damage: [6, 6]}
expect:
  orders: [{do: result, outcome: hit, wounds: 1}]
  table: {creatures: {orc: {mana: 1, spells: {bolt: {casts: 1}}}}}
---
name: a failed spell costs nothing
game: dun
decide: resolve
with: {attacker: orc, target: knight, kind: spell, spell: bolt}
table:
  heroes: {knight: {}}
  creatures: {orc: {spells: {bolt: {kind: projectile, damage: 2}}}}
chance: {attack: [3, 3]}
expect:
  orders: [{do: result, outcome: miss}]
  table: {creatures: {orc: {mana: 2, spells: {bolt: {casts: 0}}}}}
---
name: a knock-out ends a rage
game: dun
decide: resolve
with: {attacker: knight, target: orc, kind: melee}
table:
  heroes: {knight: {}}
  creatures: {orc: {profile: berserker, berserk: true}}
chance: {attack: [6, 5], defense: [2, 1], damage: [6, 6, 6]}
expect:
  orders: [{do: result, wounds: 3}]
  table: {creatures: {orc: {wounds: 3, berserk: false}}}
