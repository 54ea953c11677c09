# Model-written, to try the constructs that Root's Clockwork bots use. These are not that game's rules.
format: 1
name: Clockwork Builder

counters:
  points: 0
  buildings: {start: 0, least: 0, most: 6}

questions:
  rules_here: Does the bot rule {clearing}?
  warriors: {ask: "How many of its warriors are in {clearing}?", answers: number}

decks:
  orders:
    - {name: Fox card, copies: 2, suit: fox}
    - {name: Mouse card, copies: 2, suit: mouse}

lists:
  clearings:
    - {name: Clearing 1, priority: 1, suit: fox}
    - {name: Clearing 2, priority: 2, suit: mouse}
    - {name: Clearing 3, priority: 3, suit: fox}
    - {name: Clearing 4, priority: 4, suit: fox}
  track: [{score: 0}, {score: 1}, {score: 2}, {score: 3}]

turn:
  - set: {built: no, expansions: 0}
  - go_to: daylight

events:
  It loses a building:
    - add: {buildings: -1}

routines:
  daylight:
    - draw: orders
    - each: clearing
      from: clearings
      must:
        - if: clearing.suit is card.suit
        - holding both its pieces and an enemy's
      prefer: {least: clearing.priority}
      do: Battle in {clearing}.
    - follow: recruit
      with: {number: 4}
    - choose: clearing
      from: clearings
      must:
        - if: clearing.suit is card.suit and rules_here
      prefer:
        - most: warriors
        - least: clearing.priority
    - say: Build in {clearing}.
      then:
        - set: {built: yes}
        - add: {buildings: 1}
    - if: not built and buildings <= 5 and expansions < 2
      then:
        - add: {expansions: 1}
        - go_to: daylight
    - add:
        points: track[buildings + 1].score

  recruit:
    - each: clearing
      from: clearings
      must: {if: clearing.suit is card.suit}
      prefer: {least: clearing.priority}
      share: number
      do: Recruit {share} in {clearing}.
