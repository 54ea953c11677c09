# Model-written: conditions, distance, and which column is used. The decks are made up for each case.
name: a column that lists a missing Ultimate is passed over untested
game: cpu
decide: after-picks
table:
  legends:
    me: {}
    rival:
      behavior:
        ultimate: Quake
        cards:
          finish:
            columns:
              - {if: It is raining, easy: [Jab, quake, Jab]}
              - {if: otherwise, easy: [Step, Step, Jab], hard: [Quake, Jab, Jab]}
expect:
  orders: [{do: stack, column: 2, cards: [Step, Step, Jab], rule: cpu.column}]
---
name: when every column lists the missing Ultimate none is passed over, and it is left out
game: cpu
decide: after-picks
table:
  legends:
    me: {}
    rival:
      ultimate: removed
      behavior:
        cards:
          finish:
            columns:
              - {if: distance 0, easy: [Ultimate, Jab, Jab]}
              - {if: distance 1+, easy: [Step, Ultimate, Jab]}
answers: {distance: 4}
expect:
  orders: [{do: stack, column: 2, cards: [Step, Jab], rule: cpu.column}]
---
name: with no true column the player picks among those not passed over
game: cpu
decide: after-picks
table:
  legends:
    me: {}
    rival:
      behavior:
        cards:
          wait:
            columns:
              - {if: distance 0, easy: [Jab, Jab, Jab]}
              - {if: otherwise, easy: [Step, Ultimate, Jab]}
              - {if: distance 1, easy: [Step, Jab, Jab]}
answers: {distance: 2}
expect:
  question: {id: column, actor: rival, options: [1, 3]}
---
name: ties first takes the leftmost when no column is true
game: cpu
decide: after-picks
options: {ties: first}
table:
  legends:
    me: {}
    rival:
      behavior:
        cards:
          wait:
            columns:
              - {if: distance 1, easy: [Step, Jab, Jab]}
              - {if: distance 0, easy: [Jab, Jab, Jab]}
answers: {distance: 2}
expect:
  orders: [{do: stack, column: 1, rule: cpu.column.none}]
---
name: a lone false column is used unasked
game: cpu
decide: after-picks
table:
  legends:
    me: {}
    rival: {behavior: {cards: {wait: {columns: [{if: distance 0, easy: [Jab]}]}}}}
answers: {distance: 2}
expect:
  orders: [{do: stack, column: 1, cards: [Jab], rule: cpu.column.none}]
---
name: a list of conditions stops at the first false one
game: cpu
decide: after-picks
table:
  legends:
    me: {}
    rival:
      behavior:
        cards:
          wait:
            columns:
              - {if: [ultimate, distance 0, It is raining], easy: [Jab, Jab, Jab]}
              - {if: otherwise, easy: [Step, Step, Step]}
expect:
  orders: [{do: stack, column: 2}]
---
name: neither a distance nor the same words are asked twice for one card
game: cpu
decide: after-picks
table:
  legends:
    me: {}
    rival:
      behavior:
        cards:
          wait:
            columns:
              - {if: [It is raining, distance 0], easy: [Jab, Jab, Jab]}
              - {if: [It is raining, distance 1-3], easy: [Step, Jab, Jab]}
answers: {condition: true, distance: 3}
expect:
  orders: [{do: stack, column: 2, rule: cpu.column}]
---
name: distance runs both ways over joined paths, past allies and Legends that are out
game: cpu
decide: after-picks
table:
  arena: [[1, 2, 3], [4, 2]]
  legends:
    me: {team: red, space: 1}
    fallen: {team: red, space: 4, out: true}
    friend: {team: blue, space: 2, behavior: practice-kite, out: true}
    anvil: {team: blue, space: 4, behavior: practice-anvil}
chance: {behavior-anvil: [close-in]}
expect:
  orders: [{do: stack, actor: anvil, column: 2, show_to: [me, fallen]}]
  never: [{actor: friend}]
---
name: one opponent with no space means that the distance is asked
game: cpu
decide: after-picks
table:
  arena: [[a, b]]
  legends:
    me: {team: red, space: a}
    other: {team: red}
    anvil: {space: b, behavior: practice-anvil}
chance: {behavior-anvil: [close-in]}
expect:
  question: {id: distance, actor: anvil, options: []}
---
name: an opponent in its space makes it 0, whoever else has no space
game: cpu
decide: after-picks
table:
  legends:
    me: {team: red, space: b}
    other: {team: red}
    anvil: {space: b, behavior: practice-anvil}
chance: {behavior-anvil: [close-in]}
expect:
  orders: [{do: stack, column: 1}]
---
name: an opponent who cannot be reached means that the distance is asked
game: cpu
decide: after-picks
table:
  arena: [[a, b], [c, d]]
  legends:
    me: {space: a}
    anvil: {space: d, behavior: practice-anvil}
chance: {behavior-anvil: [close-in]}
expect:
  question: {id: distance}
---
name: with no opponent left in, even an open-ended distance is false
game: cpu
decide: after-picks
table:
  legends:
    me: {out: true}
    kite: {behavior: practice-kite}
chance: {behavior-kite: [take-aim]}
expect:
  orders: [{do: stack, column: 2}]
---
name: a range that runs backwards is refused
game: cpu
decide: setup
table:
  legends:
    me: {}
    rival: {behavior: {cards: {wait: {columns: [{if: distance 3-1, easy: [Jab]}]}}}}
expect: {error: backwards}
---
name: only this CPU's row can pass a column over
game: cpu
decide: after-picks
table:
  legends:
    me: {}
    easy:
      behavior: &deck
        cards:
          rush:
            columns:
              - {if: otherwise, easy: [Jab, Jab, Jab], hard: [Jab, Ultimate, Jab]}
              - {if: otherwise, easy: [Step, Step, Step], hard: [Hook, Hook, Hook]}
    hard: {behavior: *deck, difficulty: hard, ultimate: removed}
expect:
  orders: [{do: stack, actor: easy, column: 1}, {do: stack, actor: hard, column: 2, rule: cpu.column}]
---
name: the one column not passed over is used though it is false
game: cpu
decide: after-picks
table:
  legends:
    me: {space: a}
    rival:
      space: a
      behavior:
        cards:
          rush:
            columns:
              - {if: distance 0, easy: [Jab, Ultimate, Jab]}
              - {if: distance 1+, easy: [Step, Step, Jab]}
expect:
  orders:
    - do: stack
      column: 2
      rule: cpu.column.none
      text: Rival plays Step first, then Step, then Jab. No column that it may use is true.
---
name: an opponent cut off from the arena is ignored if another can be reached
game: cpu
decide: after-picks
table:
  arena: [[a, b, c], [x, y]]
  legends:
    ana: {space: x}
    bo: {space: c}
    kite: {behavior: practice-kite, space: a, card: circle}
expect:
  orders: [{do: stack, column: 1, show_to: [ana, bo]}]
