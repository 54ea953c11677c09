# Model-written positions: the optional map. A trooper's base has a radius of 0.53 inches.
name: difficult terrain slows a move to speed 1
game: legion
decide: activate
with: {unit: storm, card: {actions: [move, dodge]}}
table:
  terrain: [{rect: [12, 0, 13, 36], difficult: true}]
  units:
    - {id: storm, side: bot, ref: stormtroopers, at: [10, 18]}
    - {id: rebels, ref: rebel-troopers, at: [60, 18]}
expect:  # 75 + 27 mm
  orders: [{do: move, speed: 1, to: [{between: [14.00, 14.04]}, {between: [17.98, 18.02]}]}]
---
name: the goal stops a move on contact, which starts a melee
game: legion
decide: activate
with: {unit: storm, card: {actions: [move, attack]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, at: [10, 18]}
    - {id: rebels, ref: rebel-troopers, at: [14, 18]}
expect:
  orders: [{do: move, to: [{between: [12.92, 12.96]}, {between: [17.98, 18.02]}]}, {do: attack, melee: true}]
---
name: with no melee weapon it stops short
game: legion
decide: activate
with: {unit: storm, card: {actions: [move, dodge]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, weapons: [], at: [10, 18]}
    - {id: rebels, ref: rebel-troopers, at: [14, 18]}
expect:
  orders: [{do: move, to: [{between: [12.82, 12.86]}, {between: [17.98, 18.02]}]}]
  table: {units: {includes: [{id: storm, melee: []}]}}
---
name: an end on a friend's base slides back
game: legion
decide: activate
with: {unit: storm, card: {actions: [move, dodge]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, at: [10, 18]}
    - {id: veers, side: bot, ref: general-veers, at: [16, 18]}
    - {id: rebels, ref: rebel-troopers, at: [60, 18]}
expect:
  orders: [{do: move, to: [{between: [14.92, 14.96]}, {between: [17.98, 18.02]}]}]
---
name: a blocking piece hides the card's first choice
game: legion
decide: activate
with: {unit: storm, card: {actions: [attack, dodge], attack: [commander]}}
table:
  terrain: [{rect: [14, 16, 16, 20], blocks: true}]
  units:
    - {id: storm, side: bot, ref: stormtroopers, at: [10, 18]}
    - {id: leia, ref: leia-organa, at: [20, 18]}
    - {id: rebels, ref: rebel-troopers, at: [10, 30]}
expect:
  orders: [{do: attack, target: rebels}]
---
name: a spot turns until it has the shot, anticlockwise first
game: legion
decide: activate
with: {unit: storm, card: {actions: [move, attack], movement: [spot-nearest]}}
table:
  terrain: [{rect: [19, 17.5, 20, 18.5], blocks: true}]
  units:
    - {id: storm, side: bot, ref: stormtroopers, at: [10, 18]}
    - {id: rebels, ref: rebel-troopers, at: [30, 18]}
expect:
  orders: [{do: move, how: spot, to: [{between: [15.76, 15.80]}, {between: [19.53, 19.57]}]}, {do: attack}]
---
name: a piece that the attacker touches gives no cover
game: legion
decide: attack
with: {unit: storm, target: rebels}
table:
  terrain: [{rect: [10.53, 16, 11, 20], cover: 2}, {rect: [17, 16, 18, 20], cover: 1}]
  units:
    - {id: storm, side: bot, ref: stormtroopers, at: [10, 18]}
    - {id: rebels, ref: rebel-troopers, at: [20, 18]}
chance: {attack-dice: [hit, hit, hit, hit]}
expect:
  orders: [{do: result, hits: 3}]
---
name: within range 1 of a place is there
game: legion
decide: activate
with: {unit: storm, card: {actions: [objective, dodge, aim]}}
table:
  objective: {kind: place, at: [[40, 18], [16.5, 18]]}
  units:
    - {id: storm, side: bot, ref: stormtroopers, at: [10, 18]}
    - {id: rebels, ref: rebel-troopers, at: [60, 18]}
expect:
  orders: [{do: dodge}, {do: aim}]
  never: [{do: move}]
---
name: a crate needs contact
game: legion
decide: activate
with: {unit: storm, card: {actions: [objective, move], movement: [objective]}}
table:
  objective: {kind: action, at: [[14, 18]]}
  units:
    - {id: storm, side: bot, ref: stormtroopers, at: [10, 18]}
    - {id: rebels, ref: rebel-troopers, at: [60, 18]}
expect:
  orders: [{do: move, to: [{between: [13.45, 13.49]}, {between: [17.98, 18.02]}]}, {do: objective}]
---
name: a panic runs for the nearest edge
game: legion
decide: activate
with: {unit: storm, card: {actions: [move, dodge]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, tokens: {suppression: 2}, at: [30, 10]}
    - {id: veers, side: bot, ref: general-veers, at: [50, 10]}
    - {id: rebels, ref: rebel-troopers, at: [60, 18]}
chance: {rally-dice: [blank, blank]}
expect:  # Veers is just beyond range 3
  orders: [{do: move, how: panic, to: [{between: [29.98, 30.02]}, {between: [4.00, 4.04]}]}]
---
name: the Objective action goes to a place by the most direct route, past any cover
game: legion
decide: activate
with: {unit: storm, card: {actions: [objective, dodge]}}
table:
  objective: {kind: place, at: [[40, 18]]}
  terrain: [{rect: [16.2, 20.3, 16.6, 21.6], cover: 2, solid: true}]
  units:
    - {id: storm, side: bot, ref: stormtroopers, at: [10, 18]}
    - {id: rebels, ref: rebel-troopers, at: [60, 18]}
expect:
  orders: [{do: move, how: objective, to: [{between: [15.95, 16.0]}, {between: [17.98, 18.02]}]}]
---
name: Movement Priority gives only the general direction of a place, so the move takes cover
game: legion
decide: activate
with: {unit: storm, card: {actions: [move, dodge], movement: [objective]}}
table:
  objective: {kind: place, at: [[40, 18]]}
  terrain: [{rect: [16.2, 20.3, 16.6, 21.6], cover: 2, solid: true}]
  units:
    - {id: storm, side: bot, ref: stormtroopers, at: [10, 18]}
    - {id: rebels, ref: rebel-troopers, at: [60, 18]}
expect:  # 5.98 inches at 30 degrees
  orders: [{do: move, how: objective, to: [{between: [15.1, 15.25]}, {between: [20.9, 21.05]}]}]
---
name: gaps within 0.05 inches tie, and the cards choose
game: legion
decide: activate
with: {unit: storm, card: {actions: [attack, dodge]}}
table:
  units:
    - {id: storm, side: bot, ref: stormtroopers, at: [20, 18]}
    - {id: left, ref: rebel-troopers, at: [10, 18]}
    - {id: right, ref: rebel-troopers, at: [30.04, 18]}
    - {id: behind, ref: rebel-troopers, at: [20, 28.2]}
chance: {ai-deck: [3, 2]}
expect:
  orders: [{do: attack, target: right, rule: legion.tie.cards}]
