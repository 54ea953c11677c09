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
---
# It passes, but recovering is all that it does, so it still stands next to the knight.
name: a sorcerer who recovers has not left the melee
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures: {it: {profile: sorcerer, mana: 0, can_recover: true, engaged: [knight], spells: {bolt: {kind: projectile}}}}
chance: {test: [5, 5]}
expect:
  orders: [{do: disengage, result: passed}, {do: recover}]
  never: [{do: move}]
  table: {creatures: {it: {engaged: [knight]}}}
---
name: a flyer that leaves the only hero stays aloft
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {combat: 4}}
  creatures: {it: {profile: flying, engaged: [knight]}}
chance: {test: [5, 5]}
expect:
  orders: [{do: disengage, result: passed}, {do: fly}, {do: wait}]
  never: [{do: attack}]
  table: {creatures: {it: {flying: true, engaged: []}}}
---
name: a failure goes straight to melee, with no support roll
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}}
  creatures: {it: {profile: ranged, range: 8, engaged: [knight], skills: {whistle: {kind: support}}}}
chance: {test: [2, 3], action: [6]}
expect:
  orders: [{do: disengage, result: failed}, {do: attack, kind: melee}]
  never: [{do: skill}]
---
# The orc ties up the knight, but the elf still holds it.
name: one hero who holds it is enough for a test
game: dun
decide: activate
with: {creature: it}
table:
  heroes: {knight: {}, elf: {armor: 2}}
  creatures: {it: {profile: ranged, range: 8, engaged: [knight, elf]}, orc: {engaged: [knight]}}
chance: {test: [2, 3]}
expect:
  orders: [{do: disengage, result: failed}, {do: attack, target: elf}]
---
# Three squares would be e1, but its Movement is 2.
name: a slow archer backs off only its Movement
game: dun
decide: activate
with: {creature: it}
table:
  map: "......"
  heroes: {knight: {at: a1}}
  creatures: {it: {profile: ranged, range: 8, move: 2, at: b1}}
chance: {test: [5, 5]}
expect:
  orders: [{do: move, goal: back, allowance: 2, to: d1}, {do: attack, kind: ranged, mod: -1}]
---
# The storm reaches 8, but cannot follow a move. The bolt reaches 3, which is d1.
name: a sorcerer backs off within range of its basic spell
game: dun
decide: activate
with: {creature: it}
table:
  map: "........"
  heroes: {knight: {at: a1}}
  creatures:
    it:
      profile: sorcerer
      at: b1
      spells: {bolt: {kind: projectile, range: 3}, storm: {kind: damage, range: 8, superior: true}}
chance: {test: [5, 5], sorcery: [6]}
expect:
  orders: [{do: move, goal: back, to: d1}, {do: cast, spell: bolt}]
  never: [{goal: hide}]
