# Where two rules meet. Model-written, from the rules.
# Its own tile scores 2-0-2 = 0, and c scores 1-2 = -1. Hill against hill, the defense is 4+1+0.
name: a blocked rifleman stays on its best objective and fights
game: undaunted
decide: card
with: {card: rifleman-a}
table:
  rows: ["a b c"]
  cover: {a: hill}
  objectives: {a: 2, c: 1}
  ai: {units: {rifleman-a: a}, scouted: [b, c]}
  human: {units: {rifleman-a: a}, controlled: [a, c]}
chance: {d10: [4]}
expect:
  orders: [{do: attack, rule: undaunted.rifleman.attack, defense: 5, hit: false}]
---
name: a unit spawns and then rushes
game: undaunted
decide: card
with: {card: gunner-a}
table:
  rows: ["a b"]
  objectives: {b: 1}
  ai: {spawn: {all: b, a: a}, scouted: [b]}
  human: {units: {rifleman-a: b}}
expect:
  orders: [{do: spawn, to: a}, {do: move, to: b, rule: undaunted.threat.rush}]
---
name: a Move cannot rush to an unmarked tile
game: undaunted
decide: card
with: {card: gunner-a}
table:
  rows: ["a b"]
  objectives: {b: 1}
  ai: {units: {gunner-a: a}}
  human: {units: {rifleman-a: b}}
chance: {d10: [1, 4]}
expect:
  orders: [{do: attack, rule: undaunted.gunner.attack, defense: 5, hit: false}]
---
# The sniper has more dice, but b is unmarked and a Guide is no Stalk.
name: the guide moves the sniper only to a marked tile
game: undaunted
decide: card
with: {card: guide}
table:
  rows: ["a b c d e"]
  ai: {units: {sniper: a, scout-a: e}, scouted: [d]}
  human: {units: {rifleman-a: c}}
expect:
  orders: [{do: guide, unit: scout-a, to: d, rule: undaunted.guide.advance}]
---
name: a suppressed rifleman is not inspired, so the gunner is
game: undaunted
decide: card
with: {card: leader-a}
table:
  rows: ["a b"]
  objectives: {a: 1}
  ai: {units: {rifleman-a: a, gunner-a: a}, suppressed: [rifleman-a], played: [rifleman-a, gunner-a]}
expect:
  orders: [{do: inspire, card: gunner-a, rule: undaunted.leader.gunner}]
---
name: an inspired card is played before the next leader
game: undaunted
decide: turn
table:
  rows: ["a b"]
  objectives: {b: 1}
  ai: {units: {rifleman-a: a}, scouted: [b], row: [leader-b, leader-a, rifleman-a]}
  human: {units: {rifleman-a: a}}
expect:
  orders:
    - {do: move, to: b}
    - {do: inspire, actor: leader-a, card: rifleman-a, rule: undaunted.leader.control}
    - {do: control, tile: b}
    - {do: pass, actor: leader-b}
---
name: a reshuffle leaves out the played cards, so Command draws only one
game: undaunted
decide: card
with: {card: sergeant}
table: {rows: ["a b"], ai: {played: [scout-a], discard: {fog: 1}}}
expect:
  orders: [{do: command, cards: [fog]}]
---
# Both sides are then pinned, and the player has more points; but the bot's goal is the pin.
name: a goal of pinning comes before the points of two pinned sides
game: undaunted
decide: card
with: {card: sniper}
table:
  rows: ["a b"]
  objectives: {b: 1}
  ai: {goal: pin, units: {sniper: a}}
  human: {goal: 5, units: {rifleman-a: b}, controlled: [b], cards: {rifleman-a: 0}}
chance: {d10: [1, 1, 0]}
expect:
  orders:
    - {do: attack, hit: true}
    - {do: casualty, from: counter}
    - {do: game-over, winner: ai, rule: undaunted.win.pin}
---
name: a card that is played or in the supply does not save its counter
game: undaunted
decide: hit
with: {unit: scout-a}
table:
  rows: ["a b"]
  initiative: ai
  ai: {units: {scout-a: a}, played: [scout-a], supply: {scout-a: 2}}
expect:
  orders: [{do: casualty, from: counter}]
