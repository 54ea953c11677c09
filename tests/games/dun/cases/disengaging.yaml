# Dungeon Universalis, disengaging: model-written positions. All figures are made up.
# Unlisted attributes are 3, and Movement is 5.

name: a double 1 is a blunder, whatever its Agility
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures: {it: {profile: ranged, range: 8, agility: 9, engaged: [knight], sees: [knight]}}
chance: {test: [1, 1]}
expect:
  orders: [{do: disengage, result: blunder}, {do: attack, kind: melee}]
---
name: there is no test when the hero is tied up
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures:
    it: {profile: ranged, range: 8, agility: 2, engaged: [knight], sees: [knight]}
    orc: {engaged: [knight]}
expect:
  orders: [{do: disengage, result: free}, {do: attack, kind: ranged, mod: -2}]
  table: {creatures: {it: {engaged: [], sees: null}}}
---
name: the icon option changes who tries
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures: {it: {profile: ranged, range: 8, courage: 1, engaged: [knight], sees: [knight]}}
options: {ranged_icon: courage}
expect:
  orders: [{do: attack, kind: melee}]
  never: [{do: disengage}]
---
name: a sorcerer backs off, casts and does not hide
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures: {it: {profile: sorcerer, engaged: [knight], sees: [knight], spells: {bolt: {kind: projectile}}}}
chance: {test: [6, 5], sorcery: [6]}
expect:
  orders: [{do: move, goal: back, allowance: 5}, {do: cast, spell: bolt}]
  never: [{goal: hide}]
---
name: out of mana it flees at once
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures: {it: {profile: sorcerer, mana: 0, engaged: [knight], spells: {bolt: {kind: projectile}}}}
chance: {test: [6, 5]}
expect:
  orders: [{do: disengage}, {do: move, goal: flee, run: true}]
  never: [{goal: back}]
---
name: a battle sorcerer without mana no longer disengages
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures: {it: {profile: battle-sorcerer, mana: 0, engaged: [knight], spells: {bolt: {kind: projectile}}}}
expect:
  orders: [{do: attack, kind: melee}]
  never: [{do: disengage}]
---
name: a flyer leaves a better hero for the others
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {combat: 4}, dwarf: {combat: 6}}
  creatures: {it: {profile: flying, engaged: [knight], reach: [knight, dwarf]}}
chance: {test: [6, 5]}
expect:
  orders: [{do: disengage, result: passed}, {do: fly}, {do: attack, target: dwarf}]
---
name: a flyer stays with an equal
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures: {it: {profile: flying, engaged: [knight]}}
expect:
  orders: [{do: attack, target: knight}]
  never: [{do: disengage}, {do: fly}]
---
name: a large creature stays with smaller heroes
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures: {it: {profile: large, engaged: [knight]}}
expect:
  orders: [{do: attack, target: knight}]
  never: [{do: disengage}]
---
name: a large creature that leaves goes on foot
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {ogre: {size: 3, combat: 1}, mage: {}}
  creatures: {it: {profile: large, engaged: [ogre], reach: [ogre, mage]}}
answers: {stay-or-leave: leave}
chance: {test: [6, 5]}
expect:
  orders: [{do: disengage, result: passed}, {do: attack, target: mage}]
  never: [{do: fly}]
