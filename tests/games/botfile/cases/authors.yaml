# Model-written. Bot files by their paths, as an author would test them.
name: a clockwork bot battles, spreads its recruits by priority, builds and scores from its track
game: ../bots/clockwork.bot.yaml
decide: turn
chance: {orders: [fox-card]}
answers:
  holding-both-its-pieces-and-an-enemys: {clearing-4: true, clearing-3: true}
  rules_here: [false, true, true]
  warriors: [2, 5]
expect:
  orders:
    - {text: Battle in Clearing 3.}
    - {text: Battle in Clearing 4.}
    - {text: Recruit 2 in Clearing 1.}
    - {text: Recruit 1 in Clearing 3.}
    - {text: Recruit 1 in Clearing 4.}
    - {text: Build in Clearing 4.}
  never: [{text: Battle in Clearing 1.}]
  table: {values: {buildings: 1, points: 1}}
---
name: with no building placed it draws again, and its bound ends the loop
game: ../bots/clockwork.bot.yaml
decide: turn
chance: {orders: [mouse-card, mouse-card, fox-card]}
answers:
  holding-both-its-pieces-and-an-enemys: [{}, {}, {}]
  rules_here: [false, false, false, false, false]
expect:
  orders: [{do: draw}, {text: Recruit 4 in Clearing 2.}, {do: draw}, {do: draw}]
  table: {values: {buildings: 0, expansions: 2}, piles: {orders: [fox-card-2]}}
---
name: each creature has two actions, and looks at the table afresh after the first
game: ../bots/creatures.bot.yaml
decide: turn
answers:
  creature: 2
  in_combat: [false, true]
  sees: [true, true]
  has_bow: false
expect:
  orders:
    - {text: "Creature 1 of 2: the one with the most Health."}
    - {text: Creature 1 moves towards the nearest.}
    - {text: Creature 1 moves towards the nearest.}
    - {text: Creature 2 fights.}
---
name: an event outside the bot's turn
game: ../bots/creatures.bot.yaml
decide: event
with: {name: a figure moves within 1″}
expect: {orders: [{text: The creature forces combat.}], table: {turn: 0}}
---
name: a misspelt deck under chance is refused
game: ../bots/clockwork.bot.yaml
decide: turn
chance: {order: [fox-card]}
expect: {error: "Did you mean 'orders'"}
---
name: a misspelt counter on the table is refused
game: ../bots/clockwork.bot.yaml
decide: turn
table: {values: {ponts: 3}}
expect: {error: "Did you mean 'points'"}
---
name: a bot file that is not there
game: nowhere.bot.yaml
decide: turn
expect: {error: no such file}
