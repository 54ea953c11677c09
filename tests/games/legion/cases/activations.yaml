# Model-written positions: rally, panic, the card and the special actions.
name: twice its courage panics a unit, with no free actions
game: legion
decide: activate
with: {unit: storm, card: {actions: [attack]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, free: [dodge], tokens: {suppression: 2}}
    - {id: rebels, ref: rebel-troopers}
chance: {rally-dice: [blank, blank]}
expect:
  orders: [{do: move, how: panic, toward: edge, speed: 2}]
  never: [{do: dodge}, {do: attack}]
---
name: a commander within range 3 stops the panic, but not the lost action
game: legion
decide: activate
with: {unit: storm, card: {actions: [dodge]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, tokens: {suppression: 3}}
    - {id: veers, side: bot, ref: general-veers}
    - {id: rebels, ref: rebel-troopers}
answers: {commander-near: veers}
chance: {rally-dice: [blank, blank, blank]}
expect:
  orders: [{do: move, how: toward}]
  never: [{do: dodge}, {how: panic}]
---
name: a commander whose courage would not help is not asked about
game: legion
decide: activate
with: {unit: storm, card: {actions: [dodge]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, tokens: {suppression: 4}}
    - {id: veers, side: bot, ref: general-veers}
    - {id: rebels, ref: rebel-troopers}
chance: {rally-dice: [blank, blank, blank, blank]}
expect:
  orders: [{do: move, how: panic}]
---
name: a suppressed droid keeps both actions
game: legion
decide: activate
with: {unit: b1, card: {actions: [dodge, aim]}}
table:
  units:
    - {id: b1, side: bot, ref: b1-battle-droids, tokens: {suppression: 1}}
    - {id: rebels, ref: rebel-troopers}
chance: {rally-dice: [blank]}
expect:
  orders: [{do: dodge}, {do: aim}]
---
name: two ion tokens leave no action, and come off
game: legion
decide: activate
with: {unit: walker, card: {actions: [move]}}
table:
  units:
    - {id: walker, side: bot, ref: at-st, tokens: {ion: 2}}
    - {id: rebels, ref: rebel-troopers}
expect:
  never: [{do: move}, {do: recover}]
  table: {units: {includes: [{id: walker, activated: true, tokens: {ion: 0}}]}}
---
name: an action below a standby throws it away
game: legion
decide: activate
with: {unit: storm, card: {actions: [standby, move]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: rebels, ref: rebel-troopers}
expect:
  orders: [{do: standby}, {do: move}]
  table: {units: {includes: [{id: storm, tokens: {standby: 0}}]}}
---
name: no standby follows an attack, so the fallback moves
game: legion
decide: activate
with: {unit: storm, card: {actions: [attack, standby]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: rebels, ref: rebel-troopers}
answers: {targets: {rebels: 2}}
expect:
  orders: [{do: attack}, {do: move, rule: legion.fallback}]
  never: [{do: standby}]
---
name: a recover readies the free action of an upgrade
game: legion
decide: activate
with: {unit: luke, card: {actions: [recover, aim]}}
table:
  units:
    - {id: luke, side: bot, ref: luke-skywalker-commander, upgrades: [force-reflexes], free: []}
    - {id: rebels, ref: rebel-troopers}
expect:
  orders: [{do: recover}, {do: aim}]
  table: {units: {includes: [{id: luke, free: [dodge]}]}}
---
name: free text that is done costs an action, and one that can't be is skipped
game: legion
decide: activate
with: {unit: storm, card: {actions: [{text: Taunt}, {text: Hide}, dodge]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: rebels, ref: rebel-troopers}
answers: {line: [cant, done]}
expect:
  orders: [{do: by-hand}, {do: dodge}]
  never: [{do: move}]
---
name: free text can name the target
game: legion
decide: activate
with: {unit: storm, card: {actions: [attack, dodge], attack: [{text: The one with the crate}, commander]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: leia, ref: leia-organa}
    - {id: rebels, ref: rebel-troopers}
answers: {targets: {leia: 1, rebels: 3}, target-line: rebels}
expect:
  orders: [{do: attack, target: rebels}]
---
name: a speeder moves once for nothing, even from its objective
game: legion
decide: activate
with: {unit: bikes, card: {actions: [aim, dodge], movement: [objective]}}
table:
  objective: {kind: place}
  units:
    - {id: bikes, side: bot, ref: 74-z-speeder-bikes}
    - {id: rebels, ref: rebel-troopers}
answers: {at-objective: true}
expect:
  orders: [{do: move, free: true, toward: nearest, speed: 3}, {do: aim}, {do: dodge}]
---
name: Tactical gives its aim after each move
game: legion
decide: activate
with: {unit: storm, card: {actions: [move]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, keywords: [Tactical 1]}
    - {id: rebels, ref: rebel-troopers}
expect:
  table: {units: {includes: [{id: storm, tokens: {aim: 2}}]}}
---
name: a Cumbersome weapon pins the unit that fired it
game: legion
decide: activate
with: {unit: gun, card: {actions: [attack, move]}}
table:
  units:
    - {id: gun, side: bot, ref: mark-ii-medium-blaster-trooper}
    - {id: rebels, ref: rebel-troopers}
answers: {targets: {rebels: 2}}
expect:
  orders: [{do: attack, dice: {black: 4}}, {do: recover}]
  never: [{do: move}]
---
name: after a move the Cumbersome weapon stays out
game: legion
decide: activate
with: {unit: gun, card: {actions: [move, attack]}}
table:
  units:
    - {id: gun, side: bot, ref: mark-ii-medium-blaster-trooper}
    - {id: rebels, ref: rebel-troopers}
answers: {targets: {rebels: 2}}
expect:
  orders: [{do: move}, {do: attack, dice: {black: 1}}]
---
name: Charge strikes free after reaching contact, and the unit is then engaged
game: legion
decide: activate
with: {unit: luke, card: {actions: [move, dodge]}}
table:
  units:
    - {id: luke, side: bot, ref: luke-skywalker-commander}
    - {id: rebels, ref: rebel-troopers}
answers: {targets: {rebels: 0}}
expect:
  orders: [{do: move}, {do: attack, melee: true, free: true}, {do: dodge}]
  table: {units: {includes: [{id: luke, melee: [rebels]}, {id: rebels, melee: [luke]}]}}
---
name: Charge gives no free shot
game: legion
decide: activate
with: {unit: luke, card: {actions: [move, dodge]}}
table:
  units:
    - {id: luke, side: bot, ref: luke-skywalker-commander}
    - {id: rebels, ref: rebel-troopers}
answers: {targets: {rebels: 1}}
expect:
  orders: [{do: move}, {do: dodge}]
  never: [{do: attack}]
---
name: an engaged enemy cannot be shot, and Inconspicuous hides behind any other
game: legion
decide: activate
with: {unit: storm, card: {actions: [attack, dodge], attack: [commander, operative]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: veers, side: bot, ref: general-veers, melee: [leia]}
    - {id: leia, ref: leia-organa}
    - {id: r2, ref: r2-d2-rebel, tokens: {suppression: 1}}
    - {id: rebels, ref: rebel-troopers}
answers: {targets: {leia: 1, r2: 1, rebels: 3}}
expect:
  orders: [{do: attack, target: rebels}]
---
name: Arsenal 2 takes the two best weapons
game: legion
decide: activate
with: {unit: tank, card: {actions: [attack, dodge]}}
table:
  units:
    - {id: tank, side: bot, keywords: [Arsenal 2], weapons: [{range: [1, 2], dice: {white: 2}}, {range: [1, 2], dice: {black: 1}}, {range: [1, 2], dice: {red: 1}}]}
    - {id: rebels, ref: rebel-troopers}
answers: {targets: {rebels: 1}}
expect:  # red scores 6; two white tie one black at 4, and are listed first
  orders: [{do: attack, dice: {red: 1, black: 0, white: 2}}]
---
name: an AI keyword's actions go in the order that the card names them
game: legion
decide: activate
with: {unit: droid, card: {number: 1, actions: [aim, move]}}
table:
  units:
    - {id: droid, side: bot, keywords: ['AI: Dodge, Move']}
    - {id: rebels, ref: rebel-troopers}
expect:
  orders: [{do: move, rule: legion.droid-ai}, {do: aim}]
  never: [{do: dodge}]
---
name: toward a rank, the cards choose
game: legion
decide: activate
with: {unit: storm, card: {actions: [move, dodge], movement: [toward-heavy, toward-corps]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: rebels, ref: rebel-troopers}
    - {id: fleet, ref: fleet-troopers}
chance: {ai-deck: [8, 2]}
expect:
  orders: [{do: move, how: toward, toward: fleet}]
---
name: a vehicle cannot claim a crate, and is not asked
game: legion
decide: activate
with: {unit: walker, card: {actions: [objective, dodge, aim]}}
table:
  objective: {kind: action}
  units:
    - {id: walker, side: bot, ref: at-st}
    - {id: rebels, ref: rebel-troopers}
expect:
  orders: [{do: dodge}, {do: aim}]
---
name: an objective to attack that is out of range is approached
game: legion
decide: activate
with: {unit: storm, card: {actions: [objective, dodge]}}
table:
  objective: {kind: attack, target: leia}
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: leia, ref: leia-organa}
    - {id: rebels, ref: rebel-troopers}
answers: {targets: {rebels: 1}}
expect:
  orders: [{do: move, how: objective, toward: leia}]
---
name: Strings moves a Relentless unit that has no target yet
game: legion
decide: activate
with: {unit: emperor, card: {actions: [special, dodge]}}
table:
  units:
    - {id: emperor, side: bot, ref: emperor-palpatine}
    - {id: vader, side: bot, ref: darth-vader-commander}
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: rebels, ref: rebel-troopers}
answers: {strings: {vader: 0, storm: 1}, reach: rebels, targets: {rebels: 0}}
expect:
  orders: [{do: special, target: vader, pool: 6}, {do: move, actor: vader, how: spot, free: true}, {do: attack, actor: vader, melee: true}]
---
name: a charge that can catch nobody goes near the card's target
game: legion
decide: activate
with: {unit: sappers, card: {actions: [special, dodge], attack: [commander]}}
table:
  units:
    - {id: sappers, side: bot, ref: rebel-commandos, upgrades: [proton-charge-saboteur]}
    - {id: rebels, ref: rebel-troopers}
    - {id: leia, ref: leia-organa}
answers: {blast: false}
expect:
  orders: [{do: special, action: arm, place: near-target, target: leia}]
  never: [{do: detonate}]
---
name: the player picks any other special action, or none
game: legion
decide: activate
with: {unit: veers, card: {actions: [special]}}
table:
  units:
    - {id: veers, side: bot, ref: general-veers}
    - {id: rebels, ref: rebel-troopers}
expect:
  question: {id: special, unit: veers, options: [spotter, none]}
---
name: a standby beyond range 2 is kept
game: legion
decide: standby
with: {unit: storm, trigger: rebels, range: 3}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, tokens: {standby: 1}}
    - {id: rebels, ref: rebel-troopers}
expect:
  orders: [{do: hold}]
  table: {units: {includes: [{id: storm, tokens: {standby: 1}}]}}
---
name: Sentinel reacts at range 3, with no question
game: legion
decide: standby
with: {unit: storm, trigger: rebels, range: 3}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, keywords: [Sentinel], tokens: {standby: 1}}
    - {id: rebels, ref: rebel-troopers}
expect:
  orders: [{do: spend, token: standby}, {do: attack, target: rebels}]
  table: {units: {includes: [{id: storm, tokens: {standby: 0}}]}}
---
name: limited sharing lends no standby
game: legion
decide: standby
with: {unit: c1, trigger: rebels}
options: {sharing: limited}
table:
  units:
    - {id: c1, side: bot, ref: phase-i-clone-troopers}
    - {id: c2, side: bot, ref: phase-i-clone-troopers, tokens: {standby: 1}}
    - {id: rebels, ref: rebel-troopers}
expect:
  orders: [{do: hold}]
---
name: with resolve, the attack is rolled after a question about cover
game: legion
decide: activate
with: {unit: storm, card: {actions: [attack, dodge]}}
options: {resolve: true}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: rebels, ref: rebel-troopers}
answers: {targets: {rebels: 2}, cover: 2}
chance: {attack-dice: [hit, hit, hit, hit], defense-dice: [blank, blank]}
expect:
  orders: [{do: attack}, {do: result, hits: 2, wounds: 2}]
---
name: a suppressed Relentless unit falls back on a move, and so still attacks
game: legion
decide: activate
with: {unit: guard, card: {actions: [dodge, aim]}}
table:
  units:
    - {id: guard, side: bot, ref: stormtroopers, keywords: [Relentless], tokens: {suppression: 1}}
    - {id: rebels, ref: rebel-troopers}
chance: {rally-dice: [blank]}
answers: {targets: {rebels: 3}}
expect:
  orders: [{do: move, free: false, rule: legion.fallback}, {do: attack, free: true}]
  never: [{do: dodge}, {do: aim}]
---
name: an ionized droid on an odd card obeys its AI ahead of the fallback
game: legion
decide: activate
with: {unit: b1, card: {number: 5, actions: [move]}}
table:
  units: [{id: b1, side: bot, ref: b1-battle-droids, tokens: {ion: 1}}, {id: rebels, ref: rebel-troopers}]
answers: {targets: {rebels: 2}}
expect:
  orders: [{do: attack, rule: legion.droid-ai}]
  never: [{do: move}]
---
name: a trooper in contact with a vehicle is not engaged, and moving ends the melee
game: legion
decide: activate
with: {unit: storm, card: {actions: [attack, move]}}
table:
  units: [{id: storm, side: bot, ref: stormtroopers, melee: [walker]}, {id: walker, ref: at-rt-rebel}]
expect:
  orders: [{do: attack, melee: true}, {do: move}]
  table: {units: [{id: storm, melee: []}, {id: walker, melee: []}]}
---
name: a rolling unit skips its spot entries and its AI attack
game: legion
decide: activate
with: {unit: dekas, card: {number: 1, actions: [attack, move], movement: [spot-corps, toward-corps]}}
table:
  units: [{id: dekas, side: bot, ref: droidekas}, {id: rebels, ref: rebel-troopers}]
answers: {targets: {}, reach: none}
expect:
  orders: [{do: wheel-mode}, {do: move, how: toward, toward: rebels, speed: 3}, {do: move, speed: 3}]
