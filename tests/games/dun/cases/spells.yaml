# Dungeon Universalis, spells: model-written positions. All figures are made up.
# Unlisted attributes are 3, and Movement is 5.

name: a sorcerer's 1 is a skill at random
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures:
    it:
      profile: sorcerer
      engaged: []
      skills: {chant: {kind: support}, curse: {kind: support}}
      spells: {bolt: {kind: projectile}}
chance: {action: [1], sorcery: [1], pick: [curse]}
expect:
  orders: [{do: skill, skill: curse, rule: dun.act.sorcerer}]
  never: [{do: move}]
---
name: a superior spell leaves no hiding
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures:
    it:
      profile: sorcerer
      engaged: []
      sees: [knight]
      spells: {storm: {kind: damage, superior: true}}
chance: {sorcery: [5]}
expect:
  orders: [{do: cast, spell: storm}]
  never: [{do: move}]
---
name: after a walk only a basic spell will do
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    .#####
    .#####
    ......
  heroes: {knight: {at: f3}}
  creatures:
    it:
      profile: sorcerer
      at: a1
      spells: {bolt: {kind: projectile}, storm: {kind: damage, superior: true, range: 12}}
chance: {sorcery: [5]}
expect:
  orders: [{do: move, goal: sight, to: a3}, {do: cast, spell: bolt}]
  never: [{goal: hide}]
---
name: only spells that reach the target count
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ........
  heroes: {knight: {at: h1}}
  creatures:
    it:
      profile: sorcerer
      at: a1
      spells: {bolt: {kind: projectile}, beam: {kind: damage, range: 8}}
chance: {sorcery: [5]}
expect:
  orders: [{do: cast, spell: beam}]
---
name: with no offensive spell it shoots
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures:
    it:
      profile: sorcerer
      range: 6
      engaged: []
      sees: [knight]
      spells: {ward: {kind: protecting}}
chance: {sorcery: [3]}
expect:
  orders: [{do: attack, kind: ranged}]
  never: [{do: cast}]
---
name: three casts use a spell up
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures:
    it:
      profile: sorcerer
      can_recover: true
      engaged: []
      spells: {bolt: {kind: projectile, casts: 3}}
expect:
  orders: [{do: recover}]
  never: [{do: move}, {do: cast}]
---
name: an ally out of sight is not healed
game: dun
decide: activate
with: {creature: it}
table:
  map: |
    ..#.
    ####
    .###
  heroes: {knight: {at: a3}}
  creatures:
    it:
      profile: sorcerer
      at: b1
      spells: {mend: {kind: healing}}
    orc: {at: a1, wounds: 1}
    imp: {at: d1, wounds: 1}
chance: {sorcery: [2]}
expect:
  orders: [{do: cast, spell: mend, target: orc}]
---
name: the player chooses between allies
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures:
    it:
      profile: sorcerer
      engaged: []
      spells: {ward: {kind: protecting}}
    orc: {}
chance: {sorcery: [2]}
expect:
  question: {id: choose-ally, options: [it, orc]}
---
name: a battle sorcerer's 2 passes on with nobody weaker
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures:
    it:
      profile: battle-sorcerer
      engaged: []
      sees: [knight]
      spells: {bolt: {kind: projectile}}
chance: {sorcery: [2]}
expect:
  orders: [{do: cast, spell: bolt, rule: dun.act.battle}]
  never: [{do: attack}]
---
name: a sorcerer with nowhere better to hide stays
game: dun
decide: activate
with: {creature: it}
table:
  map: "......"
  heroes: {knight: {at: a1}}
  creatures: {it: {profile: sorcerer, at: f1, spells: {bolt: {kind: projectile}}}}
chance: {sorcery: [4]}
expect:
  orders: [{do: cast, spell: bolt}]
  never: [{do: move}, {do: wait}]
---
name: a battle sorcerer without mana passes over its bow
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures:
    it: {profile: battle-sorcerer, range: 8, mana: 0, engaged: [], sees: [knight], reach: [knight], spells: {bolt: {kind: projectile}}}
expect:
  orders: [{do: attack, kind: melee}]
  never: [{kind: ranged}]
