# Model-written positions. The first two are the rules' own example.
# Inline decks are made up for the case.
name: the rules' example, an opponent in Zephyr's space
game: cpu
decide: after-picks
table:
  legends:
    me: {space: a}
    zephyr: {behavior: zephyr, difficulty: easy, space: a}
chance: {behavior-zephyr: [dodge-and-roll]}
expect:
  orders:
    - {do: draw, actor: zephyr, card: dodge-and-roll, rule: cpu.draw}
    - {do: stack, actor: zephyr, column: 1, cards: [Back, Defensive Pivot, Ride the Barrel], rule: cpu.column}
  table:
    legends:
      zephyr: {card: dodge-and-roll, stack: [Back, Defensive Pivot, Ride the Barrel]}
---
name: the rules' example, nobody in Zephyr's space
game: cpu
decide: after-picks
table:
  legends:
    me: {}
    zephyr: {behavior: zephyr}
chance: {behavior-zephyr: [dodge-and-roll]}
answers: {distance: 2}
expect:
  orders:
    - {do: stack, actor: zephyr, column: 2, cards: [Defensive Pivot, Back, Shot], show_to: [me]}
---
name: Zephyr's Hard row is not documented, so it is asked and not guessed
game: cpu
decide: after-picks
table:
  legends:
    me: {space: a}
    zephyr: {behavior: zephyr, difficulty: hard, space: a}
chance: {behavior-zephyr: [dodge-and-roll]}
expect:
  never: [{do: stack}]
  question: {id: cards, actor: zephyr}
---
name: a partly typed deck is drawn on paper
game: cpu
decide: after-picks
table:
  legends:
    me: {}
    zephyr: {behavior: zephyr}
expect:
  never: [{do: draw}, {do: stack}]
  question: {id: card, actor: zephyr, options: [dodge-and-roll, new]}
---
name: set-up warns about Arena Variants and gives each CPU its own difficulty
game: cpu
decide: setup
options: {arena_variants: true}
table:
  legends:
    me: {team: red}
    kite: {team: red, behavior: practice-kite}
    anvil: {team: blue, behavior: practice-anvil, difficulty: hard}
expect:
  orders:
    - {do: warn, rule: cpu.variants}
    - {do: setup, actor: kite, difficulty: easy, meter: false, specials: always}
    - {do: setup, actor: anvil, difficulty: hard, meter: false, specials: always}
  never: [{do: setup, actor: me}]
  table:
    sequence: 1
    legends:
      anvil: {ultimate: waiting, deck: [close-in, stand-firm, white-heat, corner-them]}
---
name: an ally stacks before the picks and an opponent does not
game: cpu
decide: start-sequence
table:
  sequence: 3
  arena: [[a, b, c, d]]
  legends:
    me: {team: red, space: a}
    anvil: {team: blue, behavior: practice-anvil, space: d}
    kite: {team: red, behavior: practice-kite, space: a}
chance: {behavior-kite: [keep-away]}
expect:
  orders:
    - {do: draw, actor: kite, card: keep-away, show_to: [me]}
    - {do: stack, actor: kite, column: 3, cards: [Dart, Drift, Long Dart], show_to: [me]}
    - {do: pick, humans: [me]}
  never: [{actor: anvil}, {do: draw-ultimate}]
  table:
    legends:
      anvil: {card: null, ultimate: waiting}
---
name: after the picks only the opponents draw, each at its own difficulty
game: cpu
decide: after-picks
table:
  legends:
    me: {team: red}
    kite: {team: red, behavior: practice-kite, card: circle, stack: [Dart, Drift, Dart]}
    anvil: {team: blue, behavior: practice-anvil, difficulty: hard}
    twin: {team: blue, behavior: practice-anvil}
chance: {behavior-anvil: [close-in], behavior-twin: [close-in]}
answers: {distance: [2, 1]}
expect:
  orders:
    - {do: stack, actor: anvil, column: 2, cards: [Step, Hammerfall, Swing]}
    - {do: stack, actor: twin, column: 2, cards: [Step, Swing, Brace]}
  never: [{actor: kite}]
---
name: the leftmost true column wins, and distance is to the nearest opponent
game: cpu
decide: after-picks
table:
  arena: [[a, b, c, d, e]]
  legends:
    far: {team: red, space: e}
    near: {team: red, space: c}
    rival:
      space: a
      behavior:
        cards:
          probe:
            columns:
              - {if: distance 3+, easy: [Step, Step, Step]}
              - {if: distance 1-2, easy: [Step, Jab, Guard]}
              - {if: distance 2, easy: [Guard, Guard, Jab]}
              - {if: otherwise, easy: [Jab, Jab, Jab]}
expect:
  orders:
    - {do: stack, actor: rival, card: probe, column: 2, cards: [Step, Jab, Guard], show_to: [far, near]}
---
name: an unknown distance is asked
game: cpu
decide: after-picks
table:
  legends:
    me: {}
    anvil: {behavior: practice-anvil}
chance: {behavior-anvil: [stand-firm]}
expect:
  orders: [{do: draw, actor: anvil, card: stand-firm}]
  never: [{do: stack}]
  question: {id: distance, actor: anvil}
---
name: a condition in free words is put to the player before any distance
game: cpu
decide: after-picks
table:
  legends:
    me: {}
    anvil: {behavior: practice-anvil}
chance: {behavior-anvil: [corner-them]}
expect:
  question: {id: condition, actor: anvil, condition: The nearest opponent is at the edge of the arena}
---
name: every CPU draws its Ultimate as Sequence 4 starts, and an ally can stack it at once
game: cpu
decide: start-sequence
table:
  sequence: 4
  legends:
    me: {team: red}
    kite: {team: red, behavior: practice-kite, difficulty: hard}
    anvil: {team: blue, behavior: practice-anvil}
chance: {behavior-kite: [storm-front]}
expect:
  orders:
    - {do: draw-ultimate, actor: kite, rule: cpu.ultimate.draw}
    - {do: draw-ultimate, actor: anvil}
    - {do: stack, actor: kite, column: 1, cards: [Updraft, Cloudburst, Dart]}
    - {do: pick}
  table:
    legends:
      kite: {ultimate: hand}
      anvil: {ultimate: hand}
---
name: a removed Ultimate does not come back
game: cpu
decide: start-sequence
table:
  sequence: 5
  legends:
    me: {team: red}
    kite: {team: red, behavior: practice-kite, ultimate: removed}
    foe: {team: blue}
chance: {behavior-kite: [storm-front]}
answers: {distance: 1}
expect:
  orders:
    - {do: stack, actor: kite, column: 2, cards: [Dart, Drift, Updraft], show_to: [me]}
    - {do: pick, humans: [me, foe]}
  never: [{do: draw-ultimate}]
---
name: the first Sequence ends with nothing to shuffle
game: cpu
decide: end-sequence
table:
  legends:
    me: {}
    anvil: {behavior: practice-anvil, card: close-in, stack: [Swing, Step, Swing]}
expect:
  orders: [{do: discard, actor: anvil, card: close-in, rule: cpu.shuffle}]
  never: [{do: shuffle}, {do: remove-ultimate}, {do: keep-specials}]
  table:
    sequence: 2
    legends:
      anvil: {card: null, stack: [], discard: [close-in], deck: [stand-firm, white-heat, corner-them]}
---
name: the old discard returns before the used card leaves; the Ultimate goes and the Special stays
game: cpu
decide: end-sequence
table:
  sequence: 4
  legends:
    me: {}
    anvil:
      behavior: practice-anvil
      difficulty: hard
      ultimate: hand
      discard: [close-in]
      card: white-heat
      stack: [Meltdown, Step, Hammerfall]
expect:
  orders:
    - {do: remove-ultimate, actor: anvil, rule: cpu.ultimate.remove}
    - {do: keep-specials, actor: anvil, cards: [Hammerfall], rule: cpu.specials}
    - {do: shuffle, actor: anvil, cards: [close-in]}
    - {do: discard, actor: anvil, card: white-heat}
  table:
    sequence: 5
    legends:
      anvil: {ultimate: removed, discard: [white-heat], deck: [close-in, stand-firm, corner-them]}
---
name: last Sequence's card cannot be drawn
game: cpu
decide: after-picks
table:
  sequence: 2
  legends:
    me: {}
    anvil: {behavior: practice-anvil, discard: [close-in]}
chance: {behavior-anvil: [close-in]}
answers: {distance: 1}
expect: {error: close-in}
---
name: the Plan narrows priority by priority and stops at one option
game: cpu
decide: choose
with: {legend: anvil, options: [left, right, stay]}
table:
  legends:
    me: {}
    anvil: {behavior: practice-anvil}
answers: {plan-1: {left: true, right: true}, plan-2: {right: true}}
expect:
  orders:
    - {do: consider, actor: anvil, picks: [anvil], rule: cpu.plan.knowledge}
    - {do: choose, actor: anvil, option: right, rule: cpu.plan}
---
name: a tie that outlasts the Plan goes to the human ally
game: cpu
decide: choose
with: {legend: kite, options: [left, right, stay]}
table:
  last_human: foe
  legends:
    me: {team: red}
    kite: {team: red, behavior: practice-kite}
    foe: {team: blue}
answers: {plan-1: {left: true, stay: true}, plan-2: {}, plan-3: {left: true, stay: true}}
expect:
  orders: [{do: consider, picks: [me, kite]}]
  never: [{do: choose}]
  question: {id: choose, actor: kite, options: [left, stay], by: [me]}
---
name: with no human ally the player who last resolved an Action decides
game: cpu
decide: choose
with: {legend: anvil, options: [left, right]}
table:
  last_human: second
  legends:
    first: {team: red}
    second: {team: red}
    anvil: {team: blue, behavior: practice-anvil}
answers: {plan-1: {left: true, right: true}, plan-2: {left: true, right: true}, plan-3: {left: true, right: true}}
expect:
  question: {id: choose, actor: anvil, options: [left, right], by: [second]}
---
name: there is no third difficulty
game: cpu
decide: setup
table:
  legends:
    me: {}
    anvil: {behavior: practice-anvil, difficulty: normal}
expect: {error: difficulty}
---
name: by the sheet's reading the first true column is used, less an Ultimate not yet drawn
game: cpu
decide: after-picks
options: {missing_ultimate: skip-card}
table:
  legends:
    me: {space: a}
    rival:
      space: a
      behavior:
        cards:
          finish:
            columns:
              - {if: distance 0, easy: [Guard, Jab, Ultimate]}
              - {if: otherwise, easy: [Step, Step, Jab]}
expect:
  orders: [{do: stack, actor: rival, column: 1, cards: [Guard, Jab]}]
---
name: by the sheet's reading a missed priority ends the Plan
game: cpu
decide: choose
with: {legend: anvil, options: [left, right, stay]}
options: {missed_priority: stop}
table:
  legends:
    me: {team: red}
    anvil: {team: red, behavior: practice-anvil}
    foe: {team: blue}
answers: {plan-1: {left: true, right: true}, plan-2: {}}
expect:
  question: {id: choose, actor: anvil, options: [left, right], by: [me]}
---
name: ties first settles the last tie, after the Plan's questions
game: cpu
decide: choose
with: {legend: anvil, options: [stay, right, left]}
options: {ties: first}
table:
  legends:
    first: {team: red}
    second: {team: red}
    anvil: {team: blue, behavior: practice-anvil}
answers: {plan-1: {stay: true, right: true}, plan-2: {stay: true, right: true}, plan-3: {stay: true, right: true}}
expect:
  orders: [{do: choose, actor: anvil, option: right, rule: cpu.tie.last}]
