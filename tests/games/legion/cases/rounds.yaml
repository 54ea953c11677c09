# Model-written positions: the command phase, the order stack and the end of a round.
name: fewer pips take priority
game: legion
decide: command
with: {card: {pips: 2}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: rebels, ref: rebel-troopers}
answers: {pips: 3}
expect:
  orders: [{do: priority, side: bot}]
---
name: on equal pips blue rolls in an odd round
game: legion
decide: command
with: {card: {pips: 2}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: rebels, ref: rebel-troopers}
answers: {pips: 2}
chance: {defense-dice: [block]}
expect:  # the bot is red, so the player rolls, and blocks
  orders: [{do: priority, side: player}]
---
name: on equal pips red rolls in an even round, and a surge loses
game: legion
decide: command
with: {card: {pips: 2}}
table:
  round: 2
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: rebels, ref: rebel-troopers}
answers: {pips: 2}
chance: {defense-dice: [surge]}
expect:
  orders: [{do: priority, side: player}]
---
name: a bonus removes tokens, and Reliable serves both sides
game: legion
decide: command
with: {card: {command: {who: all, remove: {suppression: 2}}}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, tokens: {suppression: 1}, keywords: [Reliable 1]}
    - {id: rebels, ref: rebel-troopers, keywords: [Reliable 2], tokens: {suppression: 1}}
expect:
  table: {units: {includes: [{id: storm, tokens: {suppression: 0, surge: 1}}, {id: rebels, tokens: {suppression: 1, surge: 2}}]}}
---
name: the token of a defeated unit is discarded
game: legion
decide: pick
table:
  units:
    - {id: walker, side: bot, ref: at-st, minis: 0}
    - {id: veers, side: bot, ref: general-veers}
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: rebels, ref: rebel-troopers}
chance: {order-stack: [heavy, commander]}
expect:
  orders: [{do: activate, actor: veers}]
---
name: with every unit activated there is no pick
game: legion
decide: pick
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, activated: true}
    - {id: rebels, ref: rebel-troopers}
expect:
  never: [{do: activate}]
---
name: the end phase clears green tokens and one suppression
game: legion
decide: end-round
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, activated: true, wheel: true, tokens: {aim: 2, standby: 1, suppression: 2, ion: 1}}
    - {id: rebels, ref: rebel-troopers, tokens: {dodge: 1, surge: 1}}
expect:
  table: {round: 2, units: [{activated: false, wheel: false, tokens: {aim: 0, standby: 0, suppression: 1, ion: 1}}, {tokens: {dodge: 0, surge: 0}}]}
---
name: a table's own deck replaces ours, and the d10 rolls again for a missing card
game: legion
decide: activate
with: {unit: storm}
options: {draw: d10}
table:
  deck: [{number: 4, actions: [dodge, aim]}]
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: rebels, ref: rebel-troopers}
chance: {d10: [9, 4]}
expect:
  orders: [{do: reveal, card: 4}, {do: dodge}, {do: aim}]
---
name: an unknown word on a card is an error
game: legion
decide: activate
with: {unit: storm, card: {actions: [teleport]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers}
    - {id: rebels, ref: rebel-troopers}
expect:
  error: teleport
---
name: an unknown unit is an error in a position
game: legion
decide: pick
table:
  units:
    - {id: storm, ref: stormtrooper}
expect:
  error: stormtroopers
---
name: a melee is between enemies
game: legion
decide: pick
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, melee: [veers]}
    - {id: veers, side: bot, ref: general-veers}
expect:
  error: melee
---
name: the last round ends the battle, and no other begins
game: legion
decide: end-round
table: {round: 5, battle: {phase: activation, rounds: 5}}
expect:
  orders: [{do: end-round, text: "Round 5 ends, and so does the battle."}]
  table: {round: 5, battle: {phase: over}}
