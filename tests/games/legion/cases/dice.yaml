# Model-written positions: an attack's steps and keywords.
name: wounds fill one mini at a time
game: legion
decide: attack
with: {unit: gun, target: foe, range: 2}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {red: 3}, keywords: []}]}
    - {id: foe, minis: 3, wounds: 2}
chance: {attack-dice: [hit, hit, hit], defense-dice: [blank, blank, blank]}
expect:
  orders: [{do: result, wounds: 3}]
  table: {units: {includes: [{id: foe, minis: 2, damage: 1}]}}
---
name: suppression improves a trooper's cover
game: legion
decide: attack
with: {unit: gun, target: foe, range: 2, cover: 1}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {red: 3}, keywords: []}]}
    - {id: foe, minis: 3, wounds: 2, tokens: {suppression: 1}}
chance: {attack-dice: [hit, hit, hit], defense-dice: [blank, blank, blank]}
expect:
  orders: [{do: result, hits: 1}]
---
name: but not a droid's
game: legion
decide: attack
with: {unit: gun, target: foe, range: 2, cover: 1}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {red: 3}, keywords: []}]}
    - {id: foe, minis: 3, wounds: 2, type: droid-trooper, tokens: {suppression: 1}}
chance: {attack-dice: [hit, hit, hit], defense-dice: [blank, blank, blank]}
expect:
  orders: [{do: result, hits: 2}]
---
name: Sharpshooter follows the cap, and Low Profile follows Sharpshooter
game: legion
decide: attack
with: {unit: gun, target: foe, range: 2, cover: 2}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {red: 3}, keywords: []}], keywords: [Sharpshooter 1]}
    - {id: foe, minis: 3, wounds: 2, keywords: [Cover 1, Low Profile]}
chance: {attack-dice: [hit, hit, hit], defense-dice: [blank, blank, blank]}
expect:
  orders: [{do: result, hits: 1}]
---
name: Blast ignores cover
game: legion
decide: attack
with: {unit: gun, target: foe, range: 1, cover: 2}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {red: 3}, keywords: [Blast]}]}
    - {id: foe, minis: 3, wounds: 2}
chance: {attack-dice: [hit, hit, hit], defense-dice: [blank, blank, blank]}
expect:
  orders: [{do: result, hits: 3}]
---
name: a melee has no cover and no suppression
game: legion
decide: attack
with: {unit: gun, target: foe, range: 0, cover: 2}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {red: 3}, keywords: []}]}
    - {id: foe, minis: 3, wounds: 2}
chance: {attack-dice: [hit, hit, hit], defense-dice: [blank, blank, blank]}
expect:
  orders: [{do: result, hits: 3, suppression: 0}]
---
name: Impact makes crits, and Armor cancels the other hits
game: legion
decide: attack
with: {unit: gun, target: foe, range: 2}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {red: 3}, keywords: [Impact 1]}]}
    - {id: foe, minis: 3, wounds: 2, type: ground-vehicle, courage: null, keywords: [Armor]}
chance: {attack-dice: [hit, hit, hit], defense-dice: [blank]}
expect:
  orders: [{do: result, hits: 0, crits: 1, suppression: 0}]
---
name: Armor 1 cancels one hit
game: legion
decide: attack
with: {unit: gun, target: foe, range: 2}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {red: 3}, keywords: []}]}
    - {id: foe, minis: 3, wounds: 2, keywords: [Armor 1]}
chance: {attack-dice: [hit, hit, hit], defense-dice: [blank, blank, blank]}
expect:
  orders: [{do: result, hits: 2}]
---
name: weapon keywords add up for each copy
game: legion
decide: attack
with: {unit: gun, target: foe, range: 2}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {red: 1}, keywords: [Pierce 1]}], minis: 3}
    - {id: foe, minis: 3, wounds: 2}
chance: {attack-dice: [hit, hit, hit], defense-dice: [block, block, block]}
expect:
  orders: [{do: result, blocks: 0, wounds: 3}]
---
name: Immune Pierce keeps its blocks, and Lethal keeps its aim
game: legion
decide: attack
with: {unit: gun, target: foe, range: 2}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {red: 2}, keywords: [Pierce 1, Lethal 1]}], tokens: {aim: 1}}
    - {id: foe, minis: 3, wounds: 2, keywords: ['Immune: Pierce']}
chance: {attack-dice: [hit, hit], defense-dice: [block, block]}
expect:
  orders: [{do: result, wounds: 0}]
  table: {units: {includes: [{id: gun, tokens: {aim: 1}}]}}
---
name: Impervious rolls a die more for each Pierce
game: legion
decide: attack
with: {unit: gun, target: foe, range: 2}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {red: 2}, keywords: [Pierce 1]}]}
    - {id: foe, minis: 3, wounds: 2, keywords: [Impervious]}
chance: {attack-dice: [hit, hit], defense-dice: [blank, block, block]}
expect:
  orders: [{do: result, blocks: 1, wounds: 1}]
---
name: Critical comes before the chart
game: legion
decide: attack
with: {unit: gun, target: foe, range: 2}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {red: 3}, keywords: [Critical 1]}], surge: {attack: hit}}
    - {id: foe, minis: 3, wounds: 2}
chance: {attack-dice: [surge, surge, blank], defense-dice: [blank, blank, blank]}
expect:
  orders: [{do: result, hits: 1, crits: 1}]
---
name: Suppressive suppresses on a miss, and that discards a standby
game: legion
decide: attack
with: {unit: gun, target: foe, range: 2}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {white: 1}, keywords: [Suppressive]}]}
    - {id: foe, minis: 3, wounds: 2, tokens: {standby: 1}}
chance: {attack-dice: [blank], defense-dice: []}
expect:
  orders: [{do: result, suppression: 1}]
  table: {units: {includes: [{id: foe, tokens: {standby: 0}}]}}
---
name: a dodge never cancels a crit, and Nimble gives one back
game: legion
decide: attack
with: {unit: gun, target: foe, range: 2}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {red: 3}, keywords: []}]}
    - {id: foe, minis: 3, wounds: 2, keywords: [Nimble], tokens: {dodge: 3}}
answers: {spend: true}
chance: {attack-dice: [hit, hit, crit], defense-dice: [blank]}
expect:
  orders: [{do: result, hits: 0, crits: 1}]
  table: {units: {includes: [{id: foe, tokens: {dodge: 2}}]}}
---
name: the player may keep their tokens
game: legion
decide: attack
with: {unit: gun, target: foe, range: 2}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {red: 3}, keywords: []}]}
    - {id: foe, minis: 3, wounds: 2, tokens: {dodge: 1, surge: 1}}
answers: {spend: false}
chance: {attack-dice: [hit, hit, hit], defense-dice: [surge, blank, blank]}
expect:
  orders: [{do: result, wounds: 3}]
---
name: a defense surge takes a surge token
game: legion
decide: attack
with: {unit: gun, target: foe, range: 2}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {red: 3}, keywords: []}]}
    - {id: foe, minis: 3, wounds: 2, tokens: {surge: 2}}
answers: {spend: true}
chance: {attack-dice: [hit, hit, hit], defense-dice: [surge, blank, blank]}
expect:
  orders: [{do: result, blocks: 1}]
  table: {units: {includes: [{id: foe, tokens: {surge: 1}}]}}
---
name: High Velocity allows no dodge
game: legion
decide: attack
with: {unit: gun, target: foe, range: 2}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {red: 3}, keywords: [High Velocity]}]}
    - {id: foe, minis: 3, wounds: 2, tokens: {dodge: 1}}
chance: {attack-dice: [hit, hit, hit], defense-dice: [blank, blank, blank]}
expect:
  orders: [{do: result, hits: 3}]
---
name: Precise rerolls more, the best colours first
game: legion
decide: attack
with: {unit: gun, target: foe, range: 2}
table:
  units:
    - {id: gun, side: bot, weapons: [{range: [0, 4], dice: {red: 1, black: 1, white: 2}, keywords: []}], keywords: [Precise 1], tokens: {aim: 1}}
    - {id: foe, minis: 3, wounds: 2}
chance: {attack-dice: [blank, surge, blank, blank, hit, hit, hit]}
expect:
  orders: [{do: spend, dice: {red: 1, black: 1, white: 1}}, {do: result, hits: 3}]
---
name: limited sharing lends one token an attack
game: legion
decide: attack
with: {unit: c1, target: rebels, range: 2}
options: {sharing: limited}
table:
  units:
    - {id: c1, side: bot, ref: phase-i-clone-troopers}
    - {id: c2, side: bot, ref: phase-i-clone-troopers, tokens: {aim: 2}}
    - {id: rebels, ref: rebel-troopers}
answers: {sharing: {c2: true}}
chance: {attack-dice: [blank, blank, blank, blank, blank, blank]}
expect:
  table: {units: {includes: [{id: c2, tokens: {aim: 1}}]}}
---
name: an attack needs a weapon that reaches
game: legion
decide: attack
with: {unit: storm, target: rebels, range: 4}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: rebels, ref: rebel-troopers}
expect:
  error: range
