# Model-written. What the reference promises in passing.
name: dice of more than nine sides keep them all
game: botfile
decide: turn
table:
  bot:
    format: 1
    name: Test
    turn: [{roll: d20}, {roll: 2d100 + 1}]
chance: {d20: 20, d100: [100, 57]}
expect: {orders: [{total: 20}, {total: 158}]}
---
name: the rows for rolls of -1 and 1 are different steps
game: botfile
decide: turn
table:
  bot:
    format: 1
    name: Test
    turn:
      repeat: 2
      do:
        roll: d3 - 2
        results: {-1: {say: Flee., once: yes}, 1: {say: Charge., once: yes}}
chance: {d3: [1, 3]}
expect: {orders: [{text: Flee.}, {text: Charge.}]}
---
name: a must that is a question is asked once of each candidate
game: botfile
decide: turn
table:
  bot:
    format: 1
    name: Test
    lists: {woods: [{name: Ash, rank: 2}, {name: Elm, rank: 1}]}
    questions: {held: "Does it hold {wood}?"}
    turn: {each: wood, from: woods, must: {if: held}, prefer: {least: wood.rank}, do: "Cut {wood}."}
answers: {held: [true, true, false, false]}
expect: {orders: [{text: Cut Elm.}, {text: Cut Ash.}]}
---
name: no share is lost when an earlier one changes who qualifies
game: botfile
decide: turn
table:
  bot:
    format: 1
    name: Test
    counters: {placed: 0}
    lists: {woods: [Ash, Elm]}
    turn: {each: wood, from: woods, must: {if: placed is 0}, share: 3, do: {add: {placed: share}}}
expect: {table: {values: {placed: 3}}}
---
name: a test may say what a candidate has
game: botfile
decide: turn
table:
  bot:
    format: 1
    name: Test
    turn: {choose: foe, among: factions, must: in reach, prefer: [most pieces, has the lead]}
answers: {foe: several, most-pieces: several, has-the-lead: one}
expect:
  orders: [{text: The foe is the one that is in reach and has the most pieces and the lead.}]
---
name: blank text is nothing
game: botfile
decide: turn
table:
  bot:
    format: 1
    name: Test
    turn: [{set: {cry: '" "'}}, "Shout {cry}.", Wait.]
expect: {orders: [{text: Wait.}]}
---
name: a list is the same as a cell that lists the same words
game: botfile
decide: turn
table:
  bot:
    format: 1
    name: Test
    lists: {band: [{name: Ogre, likes: "mud, Rain"}]}
    turn: {if: "ogre.likes is [mud, rain]", say: Wallow.}
expect: {orders: [{text: Wallow.}]}
---
name: a list has no discards
game: botfile
decide: turn
table:
  bot:
    format: 1
    name: Test
    lists: {band: [Ogre]}
    turn: ["Bury {band.discards}.", Wait.]
expect: {orders: [{text: Wait.}]}
