# Model-written positions. Cards are given inline, so only one case uses our own deck.
name: an odd card makes the player red, and the player deploys first
game: legion
decide: setup
options: {handicap: 200}
table:
  units: [{id: clones, side: bot, ref: phase-i-clone-troopers}, {id: b1, ref: b1-battle-droids}]
chance: {condition: [minefield], objective: [key-positions], deployment: [battle-lines], ai-deck: [7]}
expect:  # tokens go down before sides are known; 800 + 200; clones stay together
  orders:
    - {do: battle, condition: minefield, objective: key-positions, deployment: battle-lines}
    - {do: place-tokens}
    - {do: side, player: red, bot: blue}
    - {do: deploy, side: player}
    - {do: deploy, side: bot, points: 1000, together: true}
  table: {bot: blue}
---
name: a d10 showing 0 is ten, so the player is blue
game: legion
decide: setup
options: {draw: d10}
table:
  units: [{id: storm, side: bot, ref: stormtroopers}, {id: rebels, ref: rebel-troopers}]
chance: {d10: [0]}
expect:
  orders: [{do: side, player: blue, bot: red}, {do: deploy, side: bot, points: 800}]
---
name: the handicap goes in hundreds
game: legion
decide: setup
options: {handicap: 150}
table:
  units: [{id: storm, side: bot, ref: stormtroopers}, {id: rebels, ref: rebel-troopers}]
expect: {error: handicap}
---
name: the command bonus goes to the bot's units only
game: legion
decide: command
with: {card: {number: 3, actions: [move], command: {who: corps, gain: {aim: 1}}}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: veers, side: bot, ref: general-veers}
    - {id: rebels, ref: rebel-troopers}
expect:  # no pips on the card, so the player has priority
  orders: [{do: command-bonus, card: 3}, {do: priority, side: player}]
  table: {units: {includes: [{id: storm, tokens: {aim: 1}}, {id: veers, tokens: {aim: 0}}, {id: rebels, tokens: {aim: 0}}]}}
---
name: five corps units, one activated (the system's own example)
game: legion
decide: pick
table:
  units:
    - {id: veers, side: bot, ref: general-veers}
    - {id: c1, side: bot, ref: stormtroopers}
    - {id: c2, side: bot, ref: stormtroopers, activated: true}
    - {id: c3, side: bot, ref: stormtroopers}
    - {id: c4, side: bot, ref: stormtroopers}
    - {id: c5, side: bot, ref: stormtroopers}
    - {id: rebels, ref: rebel-troopers}
chance: {order-stack: [corps], ai-deck: [7, 5, 3]}
expect:  # c1, c3, c4, c5 are 1 to 4; 7 and 5 miss; 3 is c4
  orders: [{do: activate, actor: c4}]
---
name: a drawn card is revealed, then one question is asked
game: legion
decide: activate
with: {unit: storm}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: leia, ref: leia-organa}
    - {id: rebels, ref: rebel-troopers}
    - {id: fleet, ref: fleet-troopers, minis: 0}
chance: {ai-deck: [1]}
expect:  # our card 1 opens with aim-attack, which must know the targets before it aims
  orders: [{do: reveal, card: 1}]
  never: [{do: aim}]
  question: {id: targets, options: [leia, rebels]}
---
name: CDR outranks a nearer corps unit
game: legion
decide: activate
with: {unit: storm, card: {actions: [aim-attack, move], attack: [cdr, corps]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, upgrades: [dlt-19-stormtrooper]}
    - {id: rebels, ref: rebel-troopers}
    - {id: leia, ref: leia-organa}
answers: {targets: {rebels: 1, leia: 3}}
expect:  # four rifles and the DLT-19, all at one target
  orders: [{do: aim, actor: storm}, {do: attack, target: leia, melee: false, dice: {red: 2, black: 0, white: 4}}]
  never: [{do: move}, {do: attack, target: rebels}]
  table: {units: {includes: [{id: storm, activated: true}]}}
---
name: no target skips the aim; one action left attacks without it
game: legion
decide: activate
with: {unit: storm, card: {actions: [aim-attack, move]}}
table:
  units: [{id: storm, side: bot, ref: stormtroopers}, {id: rebels, ref: rebel-troopers}]
answers: {targets: [{}, {rebels: 3}]}
expect:  # skip, move, back to the top
  orders: [{do: move, how: toward, speed: 2}, {do: attack, target: rebels}]
  never: [{do: aim}]
---
name: tied targets in one band are a question
game: legion
decide: activate
with: {unit: storm, card: {actions: [attack, dodge], attack: [corps]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: r1, ref: rebel-troopers}
    - {id: r2, ref: rebel-troopers}
    - {id: r3, ref: rebel-troopers}
answers: {targets: {r1: 3, r2: 2, r3: 2}}
expect:  # r1 is a band further, so it drops out unasked
  question: {id: closest, options: [r2, r3, tie]}
---
name: the ties option never guesses which target is closest
game: legion
decide: activate
with: {unit: storm, card: {actions: [attack, dodge]}}
options: {ties: first}
table:
  units: [{id: storm, side: bot, ref: stormtroopers}, {id: r1, ref: rebel-troopers}, {id: r2, ref: rebel-troopers}]
answers: {targets: {r1: 2, r2: 2}}
expect:
  question: {id: closest, unit: storm, options: [r1, r2, tie]}
---
name: the ties option picks a special action
game: legion
decide: activate
with: {unit: officer, card: {actions: [special, dodge]}}
options: {ties: first}
table:
  units: [{id: officer, side: bot, keywords: [Take Cover 1, Spotter 1]}, {id: rebels, ref: rebel-troopers}]
expect:
  orders: [{do: special, action: spotter}, {do: dodge}]
---
name: an answer that is not an option is refused
game: legion
decide: activate
with: {unit: storm, card: {actions: [attack]}}
table:
  units: [{id: storm, side: bot, ref: stormtroopers}, {id: rebels, ref: rebel-troopers}]
answers: {targets: {wookiees: 2}}
expect: {error: targets}
---
name: only the two equally close targets of three are numbered
game: legion
decide: activate
with: {unit: storm, card: {actions: [attack, dodge]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: r1, ref: rebel-troopers}
    - {id: r2, ref: rebel-troopers}
    - {id: r3, ref: rebel-troopers}
answers: {targets: {r1: 2, r2: 2, r3: 2}, closest: {r2: true, r3: true}}
chance: {ai-deck: [3, 1]}
expect:  # r2 and r3 are 1 and 2; 3 misses
  orders: [{do: attack, target: r2}]
---
name: equally close targets go to the cards
game: legion
decide: activate
with: {unit: storm, card: {actions: [attack, dodge], attack: [commander]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: leia, ref: leia-organa}
    - {id: han, ref: han-solo}
answers: {targets: {leia: 2, han: 2}, closest: tie}
chance: {ai-deck: [9, 2]}
expect:
  orders: [{do: attack, target: han}]
---
name: Aim + Shoot in a melee aims and strikes
game: legion
decide: activate
with: {unit: storm, card: {actions: [aim-shoot, move], attack: [commander]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, melee: [rebels]}
    - {id: rebels, ref: rebel-troopers}
    - {id: leia, ref: leia-organa}
expect:  # engaged: no question, and Leia is not a legal target
  orders: [{do: aim}, {do: attack, target: rebels, melee: true, dice: {red: 0, black: 4, white: 0}}]
---
name: a suppressed unit moves, whatever the card says
game: legion
decide: activate
with: {unit: storm, card: {actions: [aim-attack]}}
table:
  units: [{id: storm, side: bot, ref: stormtroopers, tokens: {suppression: 2}}, {id: rebels, ref: rebel-troopers}]
chance: {rally-dice: [surge, blank]}
answers: {targets: {rebels: 2}}
expect:  # one token is left against courage 1: suppressed, not panicked
  orders: [{do: rally, removed: 1}, {do: move, how: toward}]
  never: [{do: attack}, {do: aim}]
---
name: a one-action unit that cannot move attacks
game: legion
decide: activate
with: {unit: storm, card: {actions: [move, dodge]}}
table:
  units: [{id: storm, side: bot, ref: stormtroopers, tokens: {suppression: 1}}, {id: rebels, ref: rebel-troopers, melee: [storm]}]
chance: {rally-dice: [blank]}
expect:
  orders: [{do: attack, target: rebels, melee: true}]
  never: [{do: move}, {do: dodge}, {do: recover}]
---
name: a one-action unit that can do neither recovers
game: legion
decide: activate
with: {unit: cannon, card: {actions: [aim-standby]}}
table:
  units: [{id: cannon, side: bot, ref: 1-4-fd-laser-cannon-team, tokens: {suppression: 2}}, {id: storm, ref: stormtroopers}]
chance: {rally-dice: [blank, blank]}
answers: {targets: {}}
expect:  # Stationary, and nothing in sight
  orders: [{do: recover}]
  never: [{do: standby}, {do: move}]
  table: {units: {includes: [{id: cannon, tokens: {suppression: 0}}]}}
---
name: a full rally restores the card, here Aim + Standby
game: legion
decide: activate
with: {unit: storm, card: {actions: [aim-standby, move]}}
table:
  units: [{id: storm, side: bot, ref: stormtroopers, tokens: {suppression: 1}}, {id: rebels, ref: rebel-troopers}]
chance: {rally-dice: [block]}
expect:
  orders: [{do: rally, removed: 1}, {do: aim}, {do: standby}]
  never: [{do: move}]
  table: {units: {includes: [{id: storm, tokens: {aim: 1, standby: 1, suppression: 0}}]}}
---
name: Aim + Standby with one action left is only a standby
game: legion
decide: activate
with: {unit: storm, card: {actions: [move, aim-standby]}}
table:
  units: [{id: storm, side: bot, ref: stormtroopers}, {id: rebels, ref: rebel-troopers}]
expect:
  orders: [{do: move}, {do: standby}]
  never: [{do: aim}]
---
name: a standby at the foot of the card is not thrown away
game: legion
decide: activate
with: {unit: storm, card: {actions: [attack, standby]}}
table:
  units: [{id: storm, side: bot, ref: stormtroopers}, {id: rebels, ref: rebel-troopers}]
answers: {targets: {}}
expect:  # an action is left, but the card has ended
  orders: [{do: standby}]
  never: [{do: move}, {do: recover}]
  table: {units: {includes: [{id: storm, tokens: {standby: 1}}]}}
---
name: walk to the crate, then claim it
game: legion
decide: activate
with: {unit: storm, card: {actions: [objective, move], movement: [objective]}}
table:
  objective: {kind: action}
  units: [{id: storm, side: bot, ref: stormtroopers}, {id: rebels, ref: rebel-troopers}]
answers: {at-objective: [false, true]}
expect:  # nothing to claim yet; move; back to the top, now in contact
  orders: [{do: move, how: objective, toward: objective}, {do: objective, actor: storm}]
---
name: a printed objective action out of reach is skipped, not turned into a move
game: legion
decide: activate
with: {unit: storm, card: {actions: [objective, aim-attack]}}
table:
  objective: {kind: action}
  units: [{id: storm, side: bot, ref: stormtroopers}, {id: rebels, ref: rebel-troopers}]
answers: {at-objective: false, targets: {rebels: 3}}
expect:
  orders: [{do: aim}, {do: attack, target: rebels}]
  never: [{do: move}, {do: objective}]
---
name: with no printed action, the objective line is a move
game: legion
decide: activate
with: {unit: storm, card: {actions: [objective, aim-attack]}}
table:
  objective: {kind: place}
  units: [{id: storm, side: bot, ref: stormtroopers}, {id: rebels, ref: rebel-troopers}]
answers: {at-objective: false, targets: {rebels: 3}}
expect:
  orders: [{do: move, how: objective, toward: objective}, {do: attack, target: rebels}]
  never: [{do: aim}]
---
name: a unit already on a place objective skips that line
game: legion
decide: activate
with: {unit: storm, card: {actions: [objective, aim-attack]}}
table:
  objective: {kind: place}
  units: [{id: storm, side: bot, ref: stormtroopers}, {id: rebels, ref: rebel-troopers}]
answers: {at-objective: true, targets: {rebels: 3}}
expect:
  orders: [{do: aim}, {do: attack, target: rebels}]
  never: [{do: move}, {do: objective}]
---
name: an objective to be attacked beats the Attack Priority
game: legion
decide: activate
with: {unit: storm, card: {actions: [objective, dodge], attack: [commander]}}
table:
  objective: {kind: attack, target: walker}
  units: [{id: storm, side: bot, ref: stormtroopers}, {id: leia, ref: leia-organa}, {id: walker, ref: at-rt-rebel}]
answers: {targets: {leia: 1, walker: 3}}
expect:
  orders: [{do: attack, target: walker}, {do: dodge}]
---
name: a Spot that one move cannot make is skipped
game: legion
decide: activate
with: {unit: storm, card: {actions: [attack], movement: [spot-heavy, spot-commander, spot-corps, toward-nearest]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, tokens: {suppression: 1}}
    - {id: leia, ref: leia-organa}
    - {id: fleet, ref: fleet-troopers}
chance: {rally-dice: [blank]}
answers: {spot: [none, fleet]}
expect:  # one action, so one move; there is no heavy, so that entry is not asked
  orders: [{do: move, how: spot, toward: fleet}]
---
name: on an odd card a droid obeys AI Attack
game: legion
decide: activate
with: {unit: b1, card: {number: 3, actions: [aim-attack, move]}}
table:
  units: [{id: b1, side: bot, ref: b1-battle-droids}, {id: clones, ref: phase-i-clone-troopers}]
answers: {targets: {clones: 3}}
expect:  # the attack must come first, so there is no aim
  orders: [{do: attack, target: clones, dice: {red: 0, black: 0, white: 6}}, {do: move}]
  never: [{do: aim}]
---
name: on an even card a droid follows the card
game: legion
decide: activate
with: {unit: b1, card: {number: 4, actions: [aim-attack, move]}}
table:
  units: [{id: b1, side: bot, ref: b1-battle-droids}, {id: clones, ref: phase-i-clone-troopers}]
answers: {targets: {clones: 3}}
expect:
  orders: [{do: aim}, {do: attack, target: clones}]
  never: [{do: move}]
---
name: a free aim is taken when an attack follows
game: legion
decide: activate
with: {unit: storm, card: {actions: [move, attack]}}
table:
  units: [{id: storm, side: bot, ref: stormtroopers, free: [aim]}, {id: rebels, ref: rebel-troopers}]
answers: {targets: {rebels: 3}}
expect:
  orders: [{do: move}, {do: aim, free: true}, {do: attack, target: rebels}]
---
name: with no attack the free aim is kept, but a free dodge is taken
game: legion
decide: activate
with: {unit: storm, card: {actions: [move, attack]}}
table:
  units: [{id: storm, side: bot, ref: stormtroopers, free: [aim, dodge]}, {id: rebels, ref: rebel-troopers}]
answers: {targets: {}}
expect:
  orders: [{do: dodge, free: true}, {do: move}, {do: move}]
  never: [{do: aim}]
  table: {units: {includes: [{id: storm, free: [aim]}]}}
---
name: droidekas with no shot even after a move roll up
game: legion
decide: activate
with: {unit: dekas, card: {actions: [aim-attack, move]}}
table:
  units: [{id: dekas, side: bot, ref: droidekas}, {id: clones, ref: phase-i-clone-troopers}]
answers: {targets: {}, reach: none}
expect:
  orders: [{do: wheel-mode}, {do: move, speed: 3}, {do: move, speed: 3}]
  never: [{do: attack}]
  table: {units: {includes: [{id: dekas, wheel: true}]}}
---
name: droidekas one step from a shot stay on their feet
game: legion
decide: activate
with: {unit: dekas, card: {actions: [aim-attack, move]}}
table:
  units: [{id: dekas, side: bot, ref: droidekas}, {id: clones, ref: phase-i-clone-troopers}]
answers: {targets: [{}, {clones: 3}], reach: clones}
expect:
  orders: [{do: move, speed: 1}, {do: attack, target: clones, dice: {red: 2, black: 4, white: 0}}]
  never: [{do: wheel-mode}]
---
name: Pulling the Strings picks the largest pool that can be used
game: legion
decide: activate
with: {unit: emperor, card: {actions: [special, dodge]}}
table:
  units:
    - {id: emperor, side: bot, ref: emperor-palpatine}
    - {id: far, side: bot, ref: stormtroopers, upgrades: [dlt-19-stormtrooper]}
    - {id: near, side: bot, ref: stormtroopers}
    - {id: scouts, side: bot, ref: scout-troopers}
    - {id: rebels, ref: rebel-troopers}
answers: {strings: {far: 4, near: 3}, targets: {rebels: 3}}
expect:  # at band 4 only the DLT-19 fires (2 dice); the scouts' 8 dice have no target
  orders:
    - {do: special, action: pulling-the-strings, target: near, pool: 4}
    - {do: attack, actor: near, target: rebels, free: true}
    - {do: dodge, actor: emperor}
---
name: a charge that can catch an enemy goes off at once
game: legion
decide: activate
with: {unit: sappers, card: {actions: [special, dodge]}}
table:
  units: [{id: sappers, side: bot, ref: rebel-commandos, upgrades: [proton-charge-saboteur]}, {id: storm, ref: stormtroopers}]
answers: {blast: true}
expect:
  orders: [{do: special, action: arm, place: most-enemies}, {do: detonate}, {do: dodge}]
---
name: one blank is worth an aim, and no blank is not
game: legion
decide: attack
with: {unit: storm, target: rebels, range: 3}
table:
  units: [{id: storm, side: bot, ref: stormtroopers, tokens: {aim: 2}}, {id: rebels, ref: rebel-troopers}]
chance: {attack-dice: [hit, surge, crit, blank, hit], defense-dice: [block, surge, blank, blank]}
expect:  # the surge is a hit by the chart, so only the blank is rerolled; rebels surge to block
  orders:
    - {do: spend, token: aim, for: reroll, dice: {red: 0, black: 0, white: 1}}
    - {do: result, hits: 3, crits: 1, blocks: 2, wounds: 2, suppression: 1}
  table: {units: {includes: [{id: storm, tokens: {aim: 1}}, {id: rebels, minis: 2, tokens: {suppression: 1}}]}}
---
name: clones drain a neighbour's aims while blanks remain
game: legion
decide: attack
with: {unit: c1, target: b1, range: 2}
table:
  units:
    - {id: c1, side: bot, ref: phase-i-clone-troopers}
    - {id: c2, side: bot, ref: phase-i-clone-troopers, tokens: {aim: 2}}
    - {id: c3, side: bot, ref: phase-i-clone-troopers, tokens: {aim: 1}}
    - {id: b1, ref: b1-battle-droids}
answers: {sharing: {c2: true}}
chance: {attack-dice: [hit, blank, blank, blank, hit, blank, crit, blank], defense-dice: [blank, surge, block]}
expect:  # a blank is left, but c3 is out of reach; a B1's surge is no block
  orders:
    - {do: spend, token: aim, from: c2}
    - {do: spend, token: aim, from: c2}
    - {do: result, hits: 2, crits: 1, blocks: 1, wounds: 2}
  table: {units: {includes: [{id: c2, tokens: {aim: 0}}, {id: c3, tokens: {aim: 1}}]}}
---
name: the cards choose which neighbour lends an aim
game: legion
decide: attack
with: {unit: c1, target: b1, range: 2}
table:
  units:
    - {id: c1, side: bot, ref: phase-i-clone-troopers}
    - {id: c2, side: bot, ref: phase-i-clone-troopers, tokens: {aim: 1}}
    - {id: c3, side: bot, ref: phase-i-clone-troopers, tokens: {aim: 1}}
    - {id: b1, ref: b1-battle-droids}
answers: {sharing: {c2: true, c3: true}}
chance: {attack-dice: [hit, hit, hit, blank, hit], ai-deck: [6, 2]}
expect:
  orders: [{do: spend, token: aim, from: c3}]
  never: [{do: spend, from: c2}]
---
name: aims come before surge tokens
game: legion
decide: attack
with: {unit: rebels, target: storm, range: 3, cover: 1}
table:
  units: [{id: rebels, side: bot, ref: rebel-troopers, tokens: {aim: 1, surge: 1}}, {id: storm, ref: stormtroopers}]
chance: {attack-dice: [surge, surge, hit, hit, blank], defense-dice: [block, blank]}
expect:  # the token covers one surge, so the other is rerolled; light cover takes one of three hits
  orders:
    - {do: spend, token: aim, dice: {red: 0, black: 1, white: 0}}
    - {do: spend, token: surge, for: convert}
    - {do: result, hits: 2, crits: 0, blocks: 1, wounds: 1}
---
name: surge-to-crit keeps its surge token, and a spare aim goes to Lethal
game: legion
decide: attack
with: {unit: sniper, target: storm, range: 4}
table:
  units:
    - {id: sniper, side: bot, surge: {attack: crit}, tokens: {aim: 1, surge: 1},
       weapons: [{name: rifle, range: [1, 5], dice: {red: 2}, keywords: [Lethal 1]}]}
    - {id: storm, ref: stormtroopers}
chance: {attack-dice: [surge, hit], defense-dice: [block, block]}
expect:  # Pierce 1 cancels one of the two blocks
  orders: [{do: spend, token: aim, for: lethal}, {do: result, hits: 1, crits: 1, blocks: 1, wounds: 1}]
  never: [{do: spend, token: surge}, {do: spend, for: reroll}]
---
name: a clone fires a neighbour's standby at the trigger, not the closest
game: legion
decide: standby
with: {unit: c1, trigger: b1}
table:
  units:
    - {id: c1, side: bot, ref: phase-i-clone-troopers}
    - {id: c2, side: bot, ref: phase-i-clone-troopers, tokens: {standby: 1}}
    - {id: b1, ref: b1-battle-droids}
    - {id: dooku, ref: count-dooku}
answers: {sharing: {c2: true}, targets: {b1: 2, dooku: 1}}
expect:
  orders: [{do: spend, token: standby, from: c2}, {do: attack, actor: c1, target: b1, free: true}]
  table: {units: {includes: [{id: c2, tokens: {standby: 0}}]}}
---
name: an Incognito trigger sends the standby to the closest legal target
game: legion
decide: standby
with: {unit: storm, trigger: k2}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, tokens: {standby: 1}}
    - {id: k2, ref: k-2so}
    - {id: leia, ref: leia-organa}
    - {id: rebels, ref: rebel-troopers}
answers: {targets: {k2: 2, leia: 3, rebels: 2}}
expect:
  orders: [{do: attack, target: rebels, free: true}]
---
name: with no legal target the standby is kept
game: legion
decide: standby
with: {unit: storm, trigger: k2}
table:
  units: [{id: storm, side: bot, ref: stormtroopers, tokens: {standby: 1}}, {id: k2, ref: k-2so}]
answers: {targets: {k2: 2}}
expect:
  orders: [{do: hold}]
  never: [{do: attack}, {do: move}]
  table: {units: {includes: [{id: storm, tokens: {standby: 1}}]}}
---
name: Relentless spends a standby to move and strike
game: legion
decide: standby
with: {unit: vader, trigger: rebels, range: 1}
table:
  units: [{id: vader, side: bot, ref: darth-vader-commander, tokens: {standby: 1}}, {id: rebels, ref: rebel-troopers}]
answers: {reach: rebels, targets: {rebels: 0}}
expect:
  orders: [{do: move, toward: rebels, speed: 1}, {do: attack, target: rebels, melee: true, dice: {red: 6, black: 0, white: 0}}]
---
name: the bot's own troopers are displaced without suppression
game: legion
decide: displace
with: {displaced: [storm, rebels]}
table:
  units: [{id: walker, side: bot, ref: at-st}, {id: storm, side: bot, ref: stormtroopers}, {id: rebels, ref: rebel-troopers}]
expect:
  table: {units: {includes: [{id: storm, tokens: {suppression: 0}}, {id: rebels, tokens: {suppression: 1}}]}}
---
name: the third use of the elastic clause is the last
game: legion
decide: elastic
table: {elastic: 2}
expect:
  orders: [{do: elastic, left: 0}]
  table: {elastic: 3}
---
name: a fourth use of the elastic clause is refused
game: legion
decide: elastic
table: {elastic: 3}
expect:
  orders: [{do: refuse}]
  table: {elastic: 3}
---
name: on a map, slide back from a wall and then cross it at full length
game: legion
decide: activate
with: {unit: storm, card: {actions: [move]}}
table:
  terrain: [{rect: [15.5, 0, 16.5, 36], solid: true}]
  units: [{id: storm, side: bot, ref: stormtroopers, at: [10, 18]}, {id: rebels, ref: rebel-troopers, at: [60, 18]}]
expect:  # 152 mm is 5.98 in, which lands on the wall; back to 15.5 less the 0.53 radius; then 5.98 more
  orders:
    - {do: move, to: [{between: [14.9, 15.0]}, {between: [17.95, 18.05]}]}
    - {do: move, to: [{between: [20.85, 21.0]}, {between: [17.95, 18.05]}]}
---
name: on a map, an ionized unit angles into cover
game: legion
decide: activate
with: {unit: b1, card: {actions: [dodge]}}
table:
  terrain: [{rect: [16.2, 20.3, 16.6, 21.6], cover: 2, solid: true}]
  units: [{id: b1, side: bot, ref: b1-battle-droids, tokens: {ion: 1}, at: [10, 18]}, {id: clones, ref: phase-i-clone-troopers, at: [60, 18]}]
expect:  # one action, so it moves; only the 30 degree heading ends behind the barricade
  orders: [{do: move, to: [{between: [15.1, 15.25]}, {between: [20.9, 21.05]}]}]
  never: [{do: dodge}]
  table: {units: {includes: [{id: b1, tokens: {ion: 0}}]}}
---
name: on a map, a building in the way is clambered
game: legion
decide: activate
with: {unit: storm, card: {actions: [move]}}
table:
  terrain: [{rect: [14, 0, 24, 36], height: 1}]
  units: [{id: storm, side: bot, ref: stormtroopers, at: [10, 18]}, {id: rebels, ref: rebel-troopers, at: [60, 18]}]
chance: {defense-dice: [block, blank, blank, surge]}
expect:  # stop touching the wall, then a white die for each of four minis; one block
  orders: [{do: move, to: [{between: [13.4, 13.5]}, {between: [17.95, 18.05]}]}, {do: clamber, wounds: 1}]
  table: {units: {includes: [{id: storm, minis: 3}]}}
